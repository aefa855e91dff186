import type { Result } from '#shared/stored/results'
import type { IconName } from '#widgets/icon'
import type { Sprite } from './art/svg'
import type { Theme } from './theme'

export type Numbers = Readonly<Record<string, number>>

/** A HUD value. It is shown as a whole number, unless it has a `format` or is so many copies of an `icon`. */
export interface Stat {
  readonly name: string
  /** Its entry in the game's `labels`, if that is not its name. */
  readonly label?: string
  readonly format?: 'clock' | 'stopwatch' | 'percent'
  readonly icon?: (theme: Theme) => Sprite
  /** It is left out of a run that has no such value. */
  readonly optional?: boolean
  /** The name of the value that it is a part of. */
  readonly outOf?: string
}

export interface ModeOption {
  readonly values: readonly number[]
  readonly initial: number
  /** Each of its values has records of its own. */
  readonly ranked?: boolean
  /** Returns the highest value that is unlocked, from the game's milestones and the values of the mode's results. */
  readonly max?: (known: readonly Numbers[]) => number
  /** The game sets it itself, and the shell shows no control for it. */
  readonly hidden?: boolean
}

export const range = (min: number, max: number, step = 1): number[] =>
  Array.from({ length: (max - min) / step + 1 }, (_, index) => min + index * step)

export const onOrOff = (initial: 0 | 1): ModeOption => ({ values: [0, 1], initial })

export interface Ranking {
  /** The name of the value that makes a record. */
  readonly by: string
  readonly best: 'highest' | 'lowest'
}

export interface Mode {
  /** New runs get this version of the mode's rules, which is 1 unless it is given. */
  readonly rulesVersion?: number
  /** Where least is best, only a win can be a record. */
  readonly ranking: Ranking
  /** Play time is added at the end, unless it is here. */
  readonly hud: readonly Stat[]
  /** What the result screen shows, if not the HUD's values. */
  readonly summary?: readonly Stat[]
  /** What being ahead in a race means, in a mode against the clock. */
  readonly race?: Ranking
  /** Chosen before a run. */
  readonly options?: Readonly<Record<string, ModeOption>>
  /** How many levels it comes with. */
  readonly levelCount?: number
}

/** Levels count from 1. */
export interface Levels<Setup = unknown> {
  readonly count: number
  readonly title?: string
  readonly credit?: string
  /** The names of the equal parts that they fall into. */
  readonly packs?: readonly string[]
  /** Buttons under the picker. */
  readonly tools?: readonly { readonly label: string; readonly icon: IconName; readonly run: () => void }[]
  /** What its records are kept under. It must outlive a change in the levels' order. */
  id(level: number): string
  setup(level: number): Setup
  thumbnail(level: number, theme: Theme): Sprite
  name?(level: number): string | undefined
  /** Why it cannot be played, if so. */
  problem?(level: number): string | undefined
  /** From 1 to 3. */
  stars?(level: number, result: Result): number
  /** A line beside the playfield. */
  note?(level: number): string | undefined
}

/** Three for par or near it. A level that was solved with help has one. */
export function starsFor({ values: { moves = Infinity }, assists = [] }: Result, par: number): number {
  return assists.length > 0 ? 1 : moves <= par * 1.1 ? 3 : moves <= par * 1.6 ? 2 : 1
}
