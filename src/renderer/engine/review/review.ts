import type { Input } from '#shared/stored/input'
import type { Snapshot } from '#shared/stored/run'
import type { Claim, RunHighlight, TrialResult } from './judge'
import type { RunPoint } from './recording'

/** A review lists no more mistakes than this. */
export const MAX_MISTAKES = 3

/** A line is one way of going on from a moment, until a play time. */
export interface Line {
  readonly inputs: readonly Input[]
  readonly until: number
}

export interface MeasuredLine extends Line {
  readonly result: TrialResult
}

interface Excerpt {
  readonly time: number
  readonly from: RunPoint
  /** This is the state at `from`, which spares the page from playing the run up to there. */
  readonly snapshot?: Snapshot
}

export interface Mistake<Detail = unknown> extends Excerpt, Omit<Claim<Detail>, 'line'> {
  readonly type: 'mistake'
  readonly played: MeasuredLine
  readonly better: MeasuredLine
}

export interface BestMoment<Detail = unknown> extends Excerpt, Omit<RunHighlight<Detail>, 'until'> {
  readonly type: 'best'
  readonly played: Line
}

/** A rescue's `time` is the last at which a way was found to save a lost run. A real-time one starts `from` earlier. */
export interface Rescue extends Excerpt {
  readonly type: 'rescue'
  readonly played: MeasuredLine
  readonly better: MeasuredLine
  /** This is set if the run has been proved lost at the turn after. */
  readonly isLastChance: boolean
}

export type Moment<Detail = unknown> = Mistake<Detail> | BestMoment<Detail> | Rescue

/** A review is plain data, so that a worker can send it. */
export interface Review<Detail = unknown> {
  /** The costliest mistake comes first. */
  readonly mistakes: readonly Mistake<Detail>[]
  readonly best?: BestMoment<Detail>
  /** Only a lost run has this. It is `unknown` if the search found no way. */
  readonly rescue?: Rescue | 'unknown'
  /** The curve says how the run stood, from 0 to 1. */
  readonly curve: readonly (readonly [time: number, value: number])[]
  /** A search gave up at each of these times. */
  readonly unknown: readonly number[]
  /** This runs from 0, and is 1 only in a finished review. */
  readonly progress: number
}

export const EMPTY_REVIEW: Review<never> = { mistakes: [], curve: [], unknown: [], progress: 0 }
