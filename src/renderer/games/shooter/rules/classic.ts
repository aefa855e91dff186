import * as v from 'valibot'
import { seedRandom } from '#engine/rules/random'
import type { Emit, Rules } from '#engine/rules/rules'
import { collectSupplies, crash, dropBomb, fire, resolveShots } from './combat'
import { moveBodies } from './physics'
import { SHAPES } from './shapes'
import { rollForSupply, spawnEnemy } from './spawning'
import type { GameEvent, Flyer, Setup, State } from './state'
import { steer, applySteering } from './steering'
import { byTicks, isOver } from './ticks'
import { SPAWN_MS, FIELD, GUN_MS, levelAt, LIVES, PLAYER_SPEED, SUPPLY_ROLL_MS, TICK_MS } from './tuning'

const notBelowField = ({ kind, y }: Flyer): boolean => y - SHAPES[kind].height / 2 < FIELD.height

function tick(state: State, emit: Emit<GameEvent>): void {
  state.time += TICK_MS
  steer(state, PLAYER_SPEED)
  moveBodies<Flyer>([state.player, ...state.enemies, ...state.shots, ...state.supplies], ({ kind }) => SHAPES[kind])

  resolveShots(state, emit)
  if (state.lives > 0) crash(state, emit)
  if (state.lives > 0) collectSupplies(state, emit)
  state.enemies = state.enemies.filter(notBelowField)
  state.supplies = state.supplies.filter(notBelowField)
  // Shots end at the top edge, so that no enemy is shot down before it has been seen.
  state.shots = state.shots.filter(({ y }) => y > 0)

  if (state.lives === 0) return
  if (state.time % GUN_MS === 0) fire(state, emit)
  if (state.time % SPAWN_MS === 0) spawnEnemy(state, emit)
  if (state.time % SUPPLY_ROLL_MS === 0) rollForSupply(state, emit)
}

export const rules: Rules<Setup, State, GameEvent> = {
  setup: v.object({}),
  start: (_setup, seed) => ({
    random: seedRandom(seed),
    time: 0,
    player: { kind: 'player', x: FIELD.width / 2, y: Math.round((FIELD.height * 2) / 3), vx: 0, vy: 0 },
    held: { up: false, right: false, down: false, left: false },
    pull: { x: 0, y: 0 },
    enemies: [],
    shots: [],
    supplies: [],
    score: 0,
    lives: LIVES,
    bombs: 0,
    nextBombAt: 0,
    doubleShotUntil: 0,
    safeUntil: 0,
    endsAt: null,
  }),
  advance: byTicks(tick),
  apply: (state, { action, args }, emit) =>
    action === 'bomb' ? dropBomb(state, emit) : applySteering(state, action, args),
  outcome: (state) => (isOver(state) ? 'lost' : undefined),
  digest: ({ score, lives, player, enemies }) => [score, lives, [player, ...enemies].map(({ x, y }) => [x, y])],
  values: ({ score, lives, bombs, doubleShotUntil, time }) => ({
    score,
    level: levelAt(score),
    lives,
    bombs,
    doubleShot: Math.ceil(Math.max(0, doubleShotUntil - time) / 1000) * 1000,
  }),
}
