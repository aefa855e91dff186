import * as v from 'valibot'
import { integerBetween } from '#engine/rules/setup'
import { PuzzleGoalSchema, type PuzzleGoal } from './puzzle-goals'
import { GIVEN_ROW } from './well'

const MAX_ROWS = 16
export const MAX_PIECES = 28

/** A setup holds the whole puzzle, so that a saved run or a replay outlives any change to the courses. */
export interface PuzzleSetup {
  /** These are the bottom rows of the well, top row first. */
  readonly rows: readonly string[]
  /** Each letter is a piece. The puzzle has no others. */
  readonly queue: string
  readonly hasHold?: boolean
  readonly goal: PuzzleGoal
  /** Each line is one piece's letter and the presses that come before its hard drop, such as `T: cw floor cw`. */
  readonly solution: readonly string[]
  /** The well shows where this many of the solution's first pieces go. */
  readonly guide?: number
}

const RowSchema = v.pipe(v.string(), v.regex(GIVEN_ROW))
const SolutionLineSchema = v.pipe(v.string(), v.regex(/^[IOTSZJL]:( (hold|left|right|cw|ccw|floor)){0,24}$/))

export const PuzzleSetupSchema: v.GenericSchema<unknown, PuzzleSetup> = v.object({
  rows: v.pipe(v.array(RowSchema), v.maxLength(MAX_ROWS)),
  queue: v.pipe(v.string(), v.regex(/^[IOTSZJL]+$/), v.maxLength(MAX_PIECES)),
  hasHold: v.optional(v.boolean()),
  goal: PuzzleGoalSchema,
  solution: v.pipe(v.array(SolutionLineSchema), v.maxLength(MAX_PIECES)),
  guide: v.optional(integerBetween(0, MAX_PIECES)),
})
