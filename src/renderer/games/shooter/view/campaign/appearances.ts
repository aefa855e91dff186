import type { Point } from '#engine/rules/grid'
import { ENEMIES, type EnemyKind } from '../../campaign/enemy-specs'
import { nearestPilotTo } from '../../campaign/pilots'
import type { Enemy, State } from '../../campaign/state'

interface Appearance {
  readonly drawing?: EnemyKind
  /** The enemy points the way that it flies, or is drawn facing right and points the way that it drives. */
  readonly turns?: 'flying' | 'driving'
  /** The enemy spins by this many radians a second. */
  readonly spin?: number
  readonly turret?: true
}

const FLIES: Appearance = { turns: 'flying' }
const DRIVES: Appearance = { turns: 'driving' }
const TURRET: Appearance = { turret: true }

// oxfmt-ignore
export const APPEARANCES: Readonly<Partial<Record<EnemyKind, Appearance>>> = {
  dart: FLIES, wasp: FLIES, hawk: FLIES, kite: FLIES,
  spinner: { spin: 4 }, mine: { spin: 0.8 }, drone: { spin: 1.5 }, guardian: { spin: -1 },
  boat: TURRET, frigate: TURRET, submarine: TURRET, bunker: TURRET, flak: TURRET, radar: TURRET,
  tank: { ...DRIVES, ...TURRET }, wagon: { ...DRIVES, ...TURRET },
  'fuel-truck': DRIVES, 'fuel-wagon': DRIVES, locomotive: DRIVES,
  sweeper: { drawing: 'pylon', spin: 2 },
}

/** Returns the rotation of a drawing that points down, so that it points from one place to another. */
export const facing = (from: Point, to: Point): number => Math.atan2(from.x - to.x, to.y - from.y)

export const drawingOf = (kind: EnemyKind): string => APPEARANCES[kind]?.drawing ?? kind

export function rotationOf(enemy: Enemy, { time, state }: { time: number; state: Readonly<State> }): number {
  const { turns, spin = 0 } = APPEARANCES[enemy.kind] ?? {}
  if (turns === 'driving') {
    if (Math.abs(enemy.vx) <= 1) return Math.PI / 2
    return enemy.vx > 0 ? 0 : Math.PI
  }
  if (turns !== 'flying') return (spin * (time - enemy.since)) / 1000
  const speed = Math.hypot(enemy.vx, enemy.vy)
  if (speed === 0 && ENEMIES[enemy.kind].divesAt) return facing(enemy, nearestPilotTo(state, enemy))
  // An aircraft that slows to a hover comes round smoothly to face down the field.
  return Math.atan2(-enemy.vx, enemy.vy + Math.max(0, 120 - speed))
}
