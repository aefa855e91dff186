import type { Direction, Point } from '#engine/rules/grid'
import type { Random } from '#engine/rules/random'
import type { SHAPES } from './shapes'
import type { EnemyKind } from './tuning'

export type Setup = Record<string, never>

/** A mover's `x` and `y` are its centre. Its velocity is in pixels a second. */
export interface Mover<Kind extends string = string> {
  readonly kind: Kind
  x: number
  y: number
  vx: number
  vy: number
}

export type Flyer<Kind extends keyof typeof SHAPES = keyof typeof SHAPES> = Mover<Kind>

export interface Enemy extends Flyer<EnemyKind> {
  hitsLeft: number
  hitAt: number | null
}

export interface Shot extends Flyer<'shot'> {
  readonly double: boolean
}

export type Cargo = 'doubleShot' | 'bomb'

export interface Supply extends Flyer<'supply'> {
  readonly cargo: Cargo
}

export interface State {
  readonly random: Random
  /** This is the play time of the last tick. Every timer is a moment of play time, so a pause stops them all. */
  time: number
  readonly player: Flyer<'player'>
  readonly held: Record<Direction, boolean>
  /** The plane has this far still to go to catch up with a drag. */
  readonly pull: { x: number; y: number }
  enemies: Enemy[]
  shots: Shot[]
  supplies: Supply[]
  score: number
  lives: number
  bombs: number
  nextBombAt: number
  doubleShotUntil: number
  safeUntil: number
  /** The run ends at this play time, which is set once the last life is lost. */
  endsAt: number | null
}

export type GameEvent =
  | { readonly type: 'fired' | 'large-arrived' | 'supply-arrived' | 'level-up' }
  | { readonly type: 'enemy-hit' | 'bombed' | 'player-hit' | 'player-destroyed'; readonly at: Point }
  | { readonly type: 'enemy-destroyed'; readonly at: Point; readonly kind: EnemyKind }
  | { readonly type: 'collected'; readonly at: Point; readonly cargo: Cargo }

export const positionOf = ({ x, y }: Point): Point => ({ x, y })
