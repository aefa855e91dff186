import * as v from 'valibot'
import type { Size } from '#engine/rules/grid'
import type { Emit, Rules } from '#engine/rules/rules'
import { isOnField } from '../rules/movers'
import { moveBodies, moveBullets } from '../rules/physics'
import { SHAPES } from '../rules/shapes'
import type { Mover } from '../rules/state'
import { steer, applySteering } from '../rules/steering'
import { byTicks, isOver } from '../rules/ticks'
import { FIELD, TICK_MS } from '../rules/tuning'
import { BOSSES } from './bosses'
import { resolveEnemyFire, collectSupplies, dropBomb, PHASE_PAUSE_MS, resolveShots } from './combat'
import { spawnFoes, openFire, steerEnemies } from './enemy'
import { FOES } from './foes'
import { partOf } from './parts'
import { BULLET_RADII, forDifficulty } from './patterns'
import { award, stageBonus } from './score'
import { ENTRANCES, STAGES } from './stages'
import type { Act, GameEvent, Setup, State } from './state'
import { seek, shotsOf, WEAPONS } from './weapons'

export const SPEEDS = { usual: 330, slow: 140 }
const WARNING_MS = 3000
const TALLY_MS = 7000
const LIVES = [8, 4, 3] as const
/** A cleared stage gives back this many lives, on each difficulty. */
const LIVES_RESTORED = [3, 1, 1] as const

const square = (radius: number): Size => ({ width: 2 * radius, height: 2 * radius })
const BOXES = new Map<string, Size>([
  ['player', SHAPES.player],
  ['supply', SHAPES.supply],
  ...Object.keys(WEAPONS).map((kind) => [kind, square(8)] as const),
  ...Object.entries(FOES).map(([kind, { radius }]) => [kind, square(radius)] as const),
  ...Object.entries(BULLET_RADII).map(([kind, radius]) => [kind, square(radius)] as const),
  ...Object.entries(BOSSES).map(
    ([kind, { hitRadii }]) => [kind, { width: 2 * hitRadii[0], height: 2 * hitRadii[1] }] as const,
  ),
])
const boxOf = ({ kind }: Mover): Size => BOXES.get(kind)!

const stageStart = (
  stage: number,
  time: number,
): Pick<State, 'stage' | 'act' | 'actAt' | 'entered' | 'downedOf' | 'tally'> => ({
  stage,
  act: 'waves',
  actAt: time,
  entered: 0,
  downedOf: STAGES[stage - 1]!.waves.map(() => 0),
  tally: { downed: 0, grazes: 0, formations: 0, longestChain: 0, flawless: true },
})

function start(setup: Setup): State {
  const { stage, bossOnly, difficulty } = setup
  const player = { kind: 'player', x: FIELD.width / 2, y: FIELD.height - 120, vx: 0, vy: 0 } as const
  const input = { held: { up: false, right: false, down: false, left: false }, pull: { x: 0, y: 0 }, slow: false }
  // A run that starts at a later stage gets about the power that would have been picked up by then.
  const plane = {
    weapon: 'fan',
    power: bossOnly ? 3 : Math.min(stage, 2),
    shield: false,
    lives: forDifficulty(LIVES, difficulty),
    bombs: 2,
    nextBombAt: 0,
    safeUntil: 0,
  } as const
  const sky = { foes: [], boss: null, bullets: [], shots: [], supplies: [] }
  const entered = bossOnly ? ENTRANCES[stage - 1]!.length : 0
  return {
    setup,
    time: 0,
    ...stageStart(stage, 0),
    entered,
    player,
    ...input,
    ...plane,
    ...sky,
    score: 0,
    chain: 0,
    chainEndsAt: 0,
    endsAt: null,
  }
}

/** Moves a stage on through its waves, the warning, the boss and the tally, and then starts the next stage. */
function advanceStage(state: State, emit: Emit<GameEvent>): void {
  const { act, stage, time } = state
  const begin = (next: Act): void => void Object.assign(state, { act: next, actAt: time })
  if (act === 'waves') {
    spawnFoes(state)
    if (state.entered < ENTRANCES[stage - 1]!.length || state.foes.length > 0) return
    begin('warning')
    emit({ type: 'warning' })
  } else if (act === 'warning' && time - state.actAt >= WARNING_MS) {
    const { boss: kind } = STAGES[stage - 1]!
    begin('boss')
    state.boss = {
      kind,
      x: FIELD.width / 2,
      y: -120,
      vx: 0,
      vy: 0,
      phase: 0,
      health: BOSSES[kind].health,
      hitAt: -1000,
      since: time + PHASE_PAUSE_MS,
    }
  } else if (act === 'boss' && !state.boss) {
    const last = stage === STAGES.length
    begin('tally')
    award(state, stageBonus(state))
    if (last || state.setup.mode === 'practice') state.endsAt = time + TALLY_MS - TICK_MS
    emit({ type: 'stage-cleared' })
  } else if (act === 'tally' && time - state.actAt >= TALLY_MS) {
    const { difficulty } = state.setup
    Object.assign(state, stageStart(stage + 1, time), {
      lives: Math.min(forDifficulty(LIVES, difficulty), state.lives + forDifficulty(LIVES_RESTORED, difficulty)),
    })
    emit({ type: 'stage-begun' })
  }
}

function tick(state: State, emit: Emit<GameEvent>): void {
  state.time += TICK_MS
  steer(state, state.slow ? SPEEDS.slow : SPEEDS.usual)
  steerEnemies(state)
  const targets = state.boss ? [state.boss] : state.foes
  for (const shot of state.shots) if (shot.kind === 'seeker') seek(shot, targets)
  moveBodies<Mover>([state.player, ...targets, ...state.supplies, ...state.shots], boxOf)
  moveBullets(state.bullets, boxOf)
  resolveShots(state, emit)
  state.bullets = state.bullets.filter((bullet) => isOnField(bullet, 30))
  if (state.lives > 0) resolveEnemyFire(state, emit)
  if (state.lives === 0) return
  collectSupplies(state, emit)
  if (state.time >= state.chainEndsAt && state.act !== 'warning') state.chain = 0
  openFire(state, emit)
  if (state.act !== 'tally' && state.time % WEAPONS[state.weapon].everyMs === 0) {
    state.shots.push(...shotsOf(state.weapon, state.power, state.player, state.slow))
    emit({ type: 'fired' })
  }
  advanceStage(state, emit)
}

export const rules: Rules<Setup, State, GameEvent> = {
  setup: v.object({
    mode: v.picklist(['campaign', 'practice']),
    difficulty: v.picklist([0, 1, 2]),
    stage: v.picklist(STAGES.map((_, index) => index + 1)),
    bossOnly: v.boolean(),
  }),
  start,
  advance: byTicks(tick),
  apply(state, { action, args }, emit) {
    if (action === 'bomb') return dropBomb(state, emit)
    if (action !== '+slow' && action !== '-slow') return applySteering(state, action, args)
    state.slow = action === '+slow'
    return true
  },
  outcome: (state) => (isOver(state) ? (state.lives > 0 ? 'won' : 'lost') : undefined),
  digest: ({ score, lives, player, foes, bullets }) => [
    score,
    lives,
    [player, ...foes, ...bullets].map(({ x, y }) => [x, y]),
  ],
  values: ({ score, lives, bombs, stage, chain, power, act }) => ({
    score,
    lives,
    bombs,
    level: stage,
    chain,
    power,
    reached: partOf(stage, act !== 'waves'),
  }),
}
