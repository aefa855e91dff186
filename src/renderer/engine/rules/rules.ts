import type { GenericSchema } from 'valibot'

export type Outcome = 'won' | 'lost'
export type Emit<GameEvent> = (event: GameEvent) => void
/** What the HUD shows, by name. */
export type Values = Readonly<Record<string, number>>

/**
 * A game as a deterministic machine. `State` is plain data that survives JSON, and is changed in place by `apply`
 * and `advance` alone. Time is play time, in whole milliseconds.
 */
export interface Rules<Setup = unknown, State = unknown, GameEvent = unknown> {
  /** Raised whenever the same inputs would give another state. */
  readonly version: number
  readonly setup: GenericSchema<unknown, Setup>
  start(setup: Setup, seed: string): State
  /** Returns whether the action counts, and so belongs in the log. */
  apply(state: State, action: string, args: readonly number[], emit: Emit<GameEvent>): boolean
  /** Real-time games only. Runs up to `time`, and returns the time reached: less only if the run has ended. */
  advance?(state: State, time: number, emit: Emit<GameEvent>): number
  /** For a game of which only some modes run against the clock. */
  isRealTime?(state: State): boolean
  /** It is `undefined` for a run that has no history. */
  can?(state: State, action: HistoryAction): boolean | undefined
  /** For a history that can be gone through at will, by the input `seek`. */
  history?(state: State): { readonly at: number; readonly length: number } | undefined
  outcome(state: State): Outcome | undefined
  values(state: State): Values
  /** What a replay's checksums are taken of. It must stay the same for the same run in every later version. */
  digest(state: State): unknown
}

export type HistoryAction = 'undo' | 'redo' | 'restart'
