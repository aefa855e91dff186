import type { ComponentChildren } from 'preact'
import type { Result } from '#shared/stored/results'
import type { IconName } from '#widgets/icon'
import type { Sprite } from './art/svg'
import type { Theme } from './theme'

/** A mode with levels describes them to the shell with this. Levels are numbered from 1. */
export interface Levels<Setup = unknown> {
  readonly count: number
  readonly title?: string
  readonly credit?: string
  /** The levels fall into packs, which have these names. */
  readonly packs?: readonly string[]
  /** Each pack has this many levels. By default the packs are of equal size. */
  readonly packSizes?: readonly number[]
  /** A level that is only being tried out is headed by the title, and its runs are neither saved nor recorded. */
  readonly isTrial?: boolean
  /** The first unsolved level is looked for from this one on. */
  readonly first?: number
  /** Returns the game's own way of choosing a level, in place of the usual grid. It opens on the level `current`. */
  picker?(current: number, choose: (level: number) => void): ComponentChildren
  /** These buttons are shown under the level picker. */
  readonly tools?: readonly { readonly label: string; readonly icon: IconName; readonly run: () => void }[]
  /** Returns the id that a level's records are kept under. It must outlive a change in the levels' order. */
  id(level: number): string
  setup(level: number): Setup
  thumbnail(level: number, theme: Theme): Sprite
  name?(level: number): string | undefined
  /** Returns why a level cannot be played, if it cannot. */
  problem?(level: number): string | undefined
  /** Returns the stars that a result earns, from 1 to 3. */
  stars?(level: number, result: Result): number
  /** Returns what the HUD calls a level, under its number. */
  heading?(level: number): string | undefined
  /** Returns a line to show beside the playfield. */
  note?(level: number): string | undefined
}

/** A result earns three stars, or two, if its moves are within this multiple of par. */
const THREE_STARS = 1.1
const TWO_STARS = 1.6

/** Returns three stars for a result at or near par, and fewer for a longer one. A result with assists gets one. */
export function starsFor(
  { values: { moves = Infinity }, assists = [] }: Pick<Result, 'values' | 'assists'>,
  par: number,
): number {
  if (assists.length > 0) return 1
  if (moves <= par * THREE_STARS) return 3
  return moves <= par * TWO_STARS ? 2 : 1
}
