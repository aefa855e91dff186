import type { GenericSchema } from 'valibot'
import type { Input } from '#shared/stored/input'
import type { Players } from '#shared/stored/players'

/** The outcome is the first player's. */
export type Outcome = 'won' | 'lost'
export type Emit<GameEvent> = (event: GameEvent) => void
/** Values are the numbers that the HUD shows and a result keeps, by name. */
export type Values = Readonly<Record<string, number>>
export type HistoryAction = 'undo' | 'redo' | 'restart'
/** Real-time rules have been advanced to an input's time already. Only a puzzle whose keys repeat needs to read it. */
export type PlayerAction = Omit<Input, 'time'> & Partial<Pick<Input, 'time'>>

/**
 * Rules are a deterministic machine. `State` is plain data that survives JSON, and is changed in place by `apply` and
 * `advance` alone. Time is play time, in whole milliseconds.
 */
export interface Rules<Setup = unknown, State = unknown, GameEvent = unknown> {
  /** Raise this from 1 when the shape of `State` changes. Saved runs then replay their logs instead of a snapshot. */
  readonly stateFormat?: number
  readonly setup: GenericSchema<unknown, Setup>
  start(setup: Setup, seed: string): State
  /** Rules without this have one player. A run refuses the inputs of any player beyond the count. */
  playerCount?(state: State): number
  /** Returns whether the input counts, and so belongs in the log. */
  apply(state: State, input: PlayerAction, emit: Emit<GameEvent>): boolean
  /** Runs a real-time game up to `time`. It returns the time reached, which is less only if the run has ended. */
  advance?(state: State, time: number, emit: Emit<GameEvent>): number
  /** Rules need this only if they have `advance` and some of their setups do not run against the clock. */
  isRealTime?(state: State): boolean
  /** Returns whether the action is possible now, or `undefined` in a run that has no history. */
  can?(state: State, action: HistoryAction): boolean | undefined
  /** Returns the position in a history that the input `seek` can move through. It begins at 0, unless it has a `start`. */
  history?(state: State): { readonly at: number; readonly length: number; readonly start?: number } | undefined
  outcome(state: State): Outcome | undefined
  /** Rules for several players say here which of them has won. */
  winner?(state: State): number | undefined
  values(state: State, player: number): Values
  /** A replay's checksums are taken of this, so it must never change for a run of released rules. */
  digest(state: State): unknown
}

/** Returns exactly the rules that a run names, or nothing if only a newer release has them. */
export type RulesFor<R = Rules> = (mode: string, version: number, players?: Players) => R | undefined

/** Each mode lists its rules from version 1 on. A released entry must stay, and must go on playing as it did. */
type Versions<R> = Readonly<Record<string, readonly R[]>>

/** A mode's rules for two have a list, and so versions, of their own. */
export function ruleVersions<R>(forOne: Versions<R>, forTwo: Versions<R> = {}): RulesFor<R> {
  return (mode, version, players) => {
    const versions = players ? forTwo : forOne
    return Object.hasOwn(versions, mode) ? versions[mode]?.[version - 1] : undefined
  }
}
