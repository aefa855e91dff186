import * as v from 'valibot'
import { Count } from '#shared/stored/scalars'

/** Each of these is a reason why a push lost the level. `deadlock` is for one that only a search can show. */
export const LOSS_KINDS = [
  'corner',
  'wall',
  'frozen',
  'dead-end',
  'stranded-goal',
  'too-few-goals',
  'wrong-order',
  'sealed',
  'deadlock',
] as const
export const DETOUR_KINDS = ['long-walk', 'there-and-back', 'extra-pushes', 'extra-walking'] as const
const HIGHLIGHT_KINDS = ['clean-solve', 'par', 'clean-stretch', 'finish', 'recovery', 'safe-pushes'] as const

export type LossKind = (typeof LOSS_KINDS)[number]
export type DetourKind = (typeof DETOUR_KINDS)[number]
export type HighlightKind = (typeof HIGHLIGHT_KINDS)[number]
export type Kind = LossKind | DetourKind | HighlightKind

/** Moves are in LURD notation. They start from the moment's `from`, or in a loss from the end of its `lead`. */
const Moves = v.pipe(v.string(), v.regex(/^[lurdLURD]*$/))
const Numbers = v.array(Count)

const CauseSchema = v.object({
  kind: v.picklist(LOSS_KINDS),
  /** These boxes are in trouble after the push. */
  boxes: Numbers,
  /** These squares are the wall's length, the goals in question or the floor that is shut off. */
  squares: Numbers,
  /** `crowded` is a wall with too few goals, and `shut-in` is a keeper on the smaller side of a seal. */
  variant: v.optional(v.picklist(['crowded', 'shut-in'])),
})

const LossSchema = v.object({
  type: v.literal('loss'),
  cause: CauseSchema,
  /** These moves lead to just before the losing push. */
  lead: Moves,
  /** This is the losing push. */
  played: Moves,
  /** These moves go on from the lead instead. */
  better: Moves,
  /** This says how a sentence can name the box that the better line pushes first. */
  betterBox: v.picklist(['same', 'other', 'top', 'bottom', 'leftmost', 'rightmost', 'circled']),
  /** These are the `positionKey`s of positions a few pushes on that have been solved. */
  winnable: Numbers,
  /** These are the keys of positions nearby that have been proved lost. */
  dead: Numbers,
  /** The trial ends after this many inputs at the latest. */
  maxInputs: Count,
})

/** A checkpoint is a position on the player's own line, which they reached in so many moves from `from`. */
const CheckpointSchema = v.object({ boxes: Count, keeper: Count, moves: Count })

const DetourSchema = v.object({
  type: v.literal('detour'),
  kind: v.picklist(DETOUR_KINDS),
  played: Moves,
  better: Moves,
  /** The first checkpoint is where the detour ended. */
  checkpoints: v.pipe(v.array(CheckpointSchema), v.minLength(1)),
  maxInputs: Count,
})

const HighlightSchema = v.object({
  type: v.literal('highlight'),
  kind: v.picklist(HIGHLIGHT_KINDS),
  played: Moves,
  /** This is the figure that the sentence quotes: moves, boxes or pushes, by the kind. */
  count: Count,
})

export const DetailSchema = v.variant('type', [LossSchema, DetourSchema, HighlightSchema])

export type Cause = v.InferOutput<typeof CauseSchema>
export type LossDetail = v.InferOutput<typeof LossSchema>
export type DetourDetail = v.InferOutput<typeof DetourSchema>
export type Detail = v.InferOutput<typeof DetailSchema>
