import { between, chance } from '#engine/rules/random'
import type { Emit } from '#engine/rules/rules'
import { SHAPES } from './shapes'
import type { GameEvent, Flyer, State } from './state'
import { ENEMIES, FIELD, levelAt, LEVELS, SUPPLY_SPEED, type EnemyKind, type Level } from './tuning'

const levelOf = (state: State): Level => LEVELS[levelAt(state.score) - 1]!

/** Returns a new flyer just above the field, at a random place across it. */
function spawnAboveField<Kind extends Flyer['kind']>(state: State, kind: Kind, speed: number): Flyer<Kind> {
  const { width, height } = SHAPES[kind]
  return { kind, x: between(state.random, width / 2, FIELD.width - width / 2), y: -height / 2, vx: 0, vy: speed }
}

function kindOf(roll: number, { small, medium }: Level): EnemyKind {
  if (roll < small) return 'small'
  return roll < small + medium ? 'medium' : 'large'
}

export function spawnEnemy(state: State, emit: Emit<GameEvent>): void {
  const level = levelOf(state)
  if (state.enemies.length >= level.maxEnemies) return
  const kind = kindOf(between(state.random, 0, 99), level)
  const { hits, slow, fast } = ENEMIES[kind]
  state.enemies.push({
    ...spawnAboveField(state, kind, chance(state.random, level.fast) ? fast : slow),
    hitsLeft: hits,
    hitAt: null,
  })
  if (kind === 'large') emit({ type: 'large-arrived' })
}

export function rollForSupply(state: State, emit: Emit<GameEvent>): void {
  const { doubleShot, bomb } = levelOf(state)
  const roll = between(state.random, 0, 99)
  if (roll >= doubleShot + bomb) return
  state.supplies.push({
    ...spawnAboveField(state, 'supply', SUPPLY_SPEED),
    cargo: roll < doubleShot ? 'doubleShot' : 'bomb',
  })
  emit({ type: 'supply-arrived' })
}
