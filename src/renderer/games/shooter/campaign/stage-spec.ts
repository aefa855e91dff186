// A stage is written as passages, each a list of rows. A row's `at` is the second of its passage at which it reaches the
// field, and its `x` is from the field's middle.
import type { Difficulty } from './difficulty'
import type { EnemyKind } from './enemy-specs'
import type { PathName } from './paths'
import type { BossId } from './roster'

export type Cargo = 'power' | 'bomb' | 'life'

export interface Wave {
  readonly at: number
  /** The wave is `count` of one kind, or else the kinds that are listed, in order. */
  readonly enemy: EnemyKind | readonly EnemyKind[]
  readonly count?: number
  /** A wave on the ground stands still unless it has a path. */
  readonly path?: PathName
  readonly x?: number
  /** Each enemy comes this many seconds after the last. */
  readonly gap?: number
  /** The enemies fly side by side, this far apart, and centred on `x`. In a column they follow this far behind. */
  readonly abreast?: number
  readonly column?: number
  /** Enemies that are abreast trail their middle by this much for each place, in a V. */
  readonly vee?: number
  /** The wave comes mirrored, or from both sides at once. */
  readonly side?: 'mirrored' | 'both'
  /** Each enemy stands on a landmark of this name. */
  readonly on?: string
  /** A beam joins each enemy to the next. With `side: 'both'` it joins each to its mirror image. */
  readonly fence?: true
  readonly cargo?: Cargo
  /** The wave comes only on this difficulty and above. */
  readonly from?: Difficulty
}

/** A cue is a row that brings no enemy. */
export type Cue =
  | { readonly at: number; readonly landmark: string; readonly x?: number }
  | { readonly at: number; readonly survivor: true; readonly x: number; readonly on?: string }
  | { readonly at: number; readonly wind: number }

export type Row = Wave | Cue

interface Passage {
  readonly seconds: number
  readonly rows: readonly Row[]
}

export interface StageSpec {
  /** The first half of the passages comes before the mid-boss, and the rest after it. */
  readonly passages: readonly Passage[]
  readonly atSea?: true
  readonly midBoss: BossId
  readonly boss: BossId
  /** A player who empties the sky is sent one of these at once, so quick kills earn more. */
  readonly extras: readonly Wave[]
}

export const isWave = (row: Row): row is Wave => 'enemy' in row
