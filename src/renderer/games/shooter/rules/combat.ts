import type { Emit } from '#engine/rules/rules'
import { touching } from './physics'
import { SHAPES } from './shapes'
import { positionOf, type Enemy, type GameEvent, type State } from './state'
import {
  BARREL_OFFSET,
  BOMB_GAP_MS,
  DOUBLE_SHOT_MS,
  DYING_MS,
  ENEMIES,
  levelAt,
  MAX_BOMBS,
  INVULNERABLE_MS,
  SHOT_SPEED,
} from './tuning'

export function fire(state: State, emit: Emit<GameEvent>): void {
  const { x, y } = state.player
  const double = state.time < state.doubleShotUntil
  const muzzle = double ? y - 10 : y - SHAPES.player.height / 2
  for (const offset of double ? [-BARREL_OFFSET, BARREL_OFFSET] : [0]) {
    state.shots.push({ kind: 'shot', x: x + offset, y: muzzle, vx: 0, vy: -SHOT_SPEED, double })
  }
  emit({ type: 'fired' })
}

/** Drops a bomb if one is left and the last was long enough ago. Returns whether it did. */
export function dropBomb(state: State, emit: Emit<GameEvent>): boolean {
  if (state.bombs === 0 || state.lives === 0 || state.time < state.nextBombAt) return false
  state.bombs--
  state.nextBombAt = state.time + BOMB_GAP_MS
  emit({ type: 'bombed', at: positionOf(state.player) })
  for (const enemy of state.enemies) destroy(state, enemy, emit)
  return true
}

export function resolveShots(state: State, emit: Emit<GameEvent>): void {
  state.shots = state.shots.filter((shot) => {
    const enemy = state.enemies.find((target) => touching(shot, target))
    if (!enemy) return true
    enemy.hitAt = state.time
    if (--enemy.hitsLeft > 0) emit({ type: 'enemy-hit', at: positionOf(shot) })
    else {
      destroy(state, enemy, emit)
      score(state, ENEMIES[enemy.kind].points, emit)
    }
    return false
  })
}

export function collectSupplies(state: State, emit: Emit<GameEvent>): void {
  state.supplies = state.supplies.filter((supply) => {
    if (!touching(state.player, supply)) return true
    if (supply.cargo === 'bomb') state.bombs = Math.min(MAX_BOMBS, state.bombs + 1)
    else state.doubleShotUntil = state.time + DOUBLE_SHOT_MS
    emit({ type: 'collected', at: positionOf(supply), cargo: supply.cargo })
    return false
  })
}

export function crash(state: State, emit: Emit<GameEvent>): void {
  const enemy = state.time < state.safeUntil ? undefined : state.enemies.find((other) => touching(state.player, other))
  if (!enemy) return
  destroy(state, enemy, emit)
  state.lives--
  state.safeUntil = state.time + INVULNERABLE_MS
  if (state.lives === 0) state.endsAt = state.time + DYING_MS
  emit({ type: state.lives === 0 ? 'player-destroyed' : 'player-hit', at: positionOf(state.player) })
}

function destroy(state: State, enemy: Enemy, emit: Emit<GameEvent>): void {
  state.enemies = state.enemies.filter((other) => other !== enemy)
  emit({ type: 'enemy-destroyed', at: positionOf(enemy), kind: enemy.kind })
}

/** Shots that were in the air when the plane went down score nothing. */
function score(state: State, points: number, emit: Emit<GameEvent>): void {
  if (state.lives === 0) return
  const level = levelAt(state.score)
  state.score += points
  if (levelAt(state.score) > level) emit({ type: 'level-up' })
}
