import * as v from 'valibot'
import { integerBetween } from '#engine/rules/setup'
import { PIECE_TYPES, ROTATIONS } from '../rules/pieces'
import { MAX_PIECES } from '../rules/puzzle-setup'
import { COLUMNS, ROWS } from '../rules/well'

export const MISTAKE_KINDS = [
  'hole',
  'blocked-well',
  'misdrop',
  'buried-hole',
  'tall-stack',
  'top-out',
  'missed-clear',
  'missed-dig',
  'missed-t-spin',
  'missed-perfect-clear',
  'wasted-presses',
  'dead-end',
] as const
const HIGHLIGHT_KINDS = ['best-clear', 'tidy-stack', 'solved'] as const

export type MistakeKind = (typeof MISTAKE_KINDS)[number]
export type Kind = MistakeKind | (typeof HIGHLIGHT_KINDS)[number]

/** These kinds describe a piece that left holes under it. */
export const HOLE_KINDS: readonly Kind[] = ['hole', 'blocked-well', 'misdrop']

/** The box of an upright I reaches this far beyond a wall. */
const BOX_MARGIN = 2

const PieceSchema = v.object({
  type: v.picklist(PIECE_TYPES),
  rotation: v.picklist(ROTATIONS),
  x: integerBetween(-BOX_MARGIN, COLUMNS),
  y: integerBetween(-BOX_MARGIN, ROWS),
})

export const DetailSchema = v.object({
  kind: v.picklist([...MISTAKE_KINDS, ...HIGHLIGHT_KINDS]),
  /** The player's piece locked here. */
  played: PieceSchema,
  /** The better line's pieces lock here, each in the well as it is at its turn. A highlight has none. */
  better: v.pipe(v.array(PieceSchema), v.maxLength(MAX_PIECES)),
  /** The better line begins with a press of Hold. */
  usesHold: v.optional(v.boolean()),
  /** The better line's first piece must be slid or turned under the stack. */
  isTucked: v.optional(v.boolean()),
  /** These are the presses that would have been enough. */
  moves: v.optional(v.array(v.picklist(['left', 'right', 'wallLeft', 'wallRight', 'cw', 'ccw', 'half']))),
  /** The played piece is not blamed for a dead end, since a search gave up or some pieces could not be seen yet. */
  isUnsure: v.optional(v.boolean()),
  /** This counts the presses that were made, or a highlight's lines or pieces. */
  count: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  feat: v.optional(v.picklist(['spin', 'perfect'])),
})

export type Detail = v.InferOutput<typeof DetailSchema>
export type Press = NonNullable<Detail['moves']>[number]
