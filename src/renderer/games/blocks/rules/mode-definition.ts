import type { StartPosition } from './board'
import type { RuleSet } from './rule-set'

/** A run is won when it meets its goal. */
export type Goal =
  | { readonly kind: 'lines'; readonly lines: number }
  | { readonly kind: 'level'; readonly level: number }
  /** All of the rule set's rows to dig must be cleared. */
  | { readonly kind: 'dig' }
  /** A deadline ends the run on the instant. A timer waits for a lock, so that it never takes away a falling piece. */
  | { readonly kind: 'deadline' | 'timer'; readonly ms: number }

/** A definition is a rule set, and what a mode asks of the player. It is plain data, and a run's state carries it. */
export interface ModeDefinition {
  readonly ruleSet: RuleSet
  /** Without a position, the well begins empty. */
  readonly position?: StartPosition
  readonly goal?: Goal
  /** A split is taken at each multiple of `every` lines or levels, and at the last level. */
  readonly splits?: { readonly of: 'lines' | 'level'; readonly every: number }
  /** A graded run earns a grade from its score and its splits. */
  readonly isGraded?: boolean
  readonly hasUndo?: boolean
  /** An endless run empties a well that tops out, and goes on until the player finishes it. */
  readonly isEndless?: boolean
  /** If this is true, a piece that took too many presses does not lock, and must be played again. */
  readonly refusesFaults?: boolean
  /** The computer plays a second board at this strength. */
  readonly opponentStrength?: number
}
