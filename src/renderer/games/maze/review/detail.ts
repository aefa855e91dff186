import * as v from 'valibot'
import { integerBetween } from '#engine/rules/setup'

export const MISTAKE_KINDS = [
  'wrong-turn',
  'seen-dead-end',
  'turned-back',
  'missed-shortcut',
  'late-key',
  'spare-key',
  'wrong-slide',
  'wrong-switch',
  'trap',
  'hunted',
] as const
export type MistakeKind = (typeof MISTAKE_KINDS)[number]
export type HighlightKind = 'shortest-way' | 'all-gems' | 'good-stretch'

const count = v.pipe(v.number(), v.integer(), v.minValue(0))
/** Each move is an index into `DIRECTIONS`. */
const moves = v.array(integerBetween(0, 3))

const setting = v.object({ isSwitched: v.boolean(), hunter: v.pipe(v.number(), v.integer()) })

const detour = v.object({
  type: v.literal('detour'),
  /** These moves lead from the moment's beginning to the square where the two ways part. */
  lead: moves,
  played: v.pipe(moves, v.minLength(1)),
  better: v.pipe(moves, v.minLength(1)),
  /** The better way heads for this. */
  aim: v.picklist(['lantern', 'gem', 'key', 'switch', 'unexplored']),
  /** The player's way met this, if it met anything that is worth naming. */
  met: v.optional(
    v.picklist([
      'dead-end',
      'known-dead-end',
      'same-dead-end',
      'nothing-new',
      'door',
      'portal',
      'gate',
      'darkness',
      'hunter',
    ]),
  ),
  /** The player either walked on to the better way, took the moves back, or was still astray when the run ended. */
  ending: v.picklist(['walked', 'undone', 'unfinished']),
  wastedMoves: count,
  /** Only a run against the clock has this. */
  wastedMs: v.optional(count),
  /** The trial is passed on any of these squares, with these keys, within so many moves. */
  goal: v.object({
    squares: v.array(count),
    keys: count,
    maxMoves: count,
    /** In a maze with a switch or a hunter, a square counts only if both stand as they do here at the same index. */
    settings: v.optional(v.array(setting)),
    /** If this is set, the trial is passed at any lantern too. */
    orLantern: v.optional(v.boolean()),
    /** The player's move lost the maze in this position. The trial is failed there, whatever is undone afterward. */
    trap: v.optional(v.object({ square: count, keys: count, ...setting.entries })),
  }),
})

const stretch = v.object({
  type: v.literal('stretch'),
  /** These are the moves that are shown, which are only the last of a long stretch. */
  shown: moves,
  moves: count,
  forks: count,
  gems: count,
  /** Only a run against the clock has this. It counts from 1. */
  mazeNumber: v.optional(count),
})

export const detail = v.variant('type', [detour, stretch])

export type DetourDetail = v.InferOutput<typeof detour>
export type StretchDetail = v.InferOutput<typeof stretch>
export type Detail = DetourDetail | StretchDetail
