// Drills store details, so these shapes may only grow.
import * as v from 'valibot'

/** Classic's planes are told apart by size, and bullets by colour. An orange bullet of the present campaign is `aimed`. */
// oxfmt-ignore
const CAUSES = [
  'small', 'medium', 'large', 'aircraft', 'mine', 'boss', 'beam', 'aimed', 'violet', 'pink', 'red', 'orange',
] as const
export type Cause = (typeof CAUSES)[number]

const CARGOES = ['doubleShot', 'bomb', 'power', 'life', 'shield', 'fan', 'lance', 'seeker'] as const
export type Cargo = (typeof CARGOES)[number]

const LOSSES = ['last-life', 'life', 'bomb', 'shield'] as const
export type Loss = (typeof LOSSES)[number]

export const HEADINGS = ['left', 'right', 'down', 'up', 'down-left', 'down-right', 'up-left', 'up-right'] as const
export type Heading = (typeof HEADINGS)[number]

/** A plane that is hit has been still all along, has just stopped, or is flying toward what hits it or some other way. */
const MOTIONS = ['still', 'stopped', 'toward', 'moving'] as const
export type Motion = (typeof MOTIONS)[number]

export const MISTAKE_KINDS = ['collision', 'bullet', 'beam', 'unused-bomb', 'broken-chain', 'missed-supply'] as const
export type MistakeKind = (typeof MISTAKE_KINDS)[number]

export const FEATS = ['best-burst', 'long-chain', 'quick-bomb', 'attack-beaten'] as const
export type Feat = (typeof FEATS)[number]

const number = v.pipe(v.number(), v.finite())
const point = v.object({ x: number, y: number })

/** A figure is one of the game's drawings, by name. It is turned by `turn` degrees, and a beam has a `length`. */
const figure = v.object({
  name: v.string(),
  ...point.entries,
  turn: v.optional(number),
  scale: v.optional(number),
  isMirrored: v.optional(v.boolean()),
  length: v.optional(number),
})
export type Figure = v.InferOutput<typeof figure>

/** A sketch is what a picture shows: the sky at the moment itself, and the plane's two ways to get there. */
const sketch = v.object({
  figures: v.array(figure),
  /** This is what hit the plane, or the supply that went by. */
  subject: v.optional(figure),
  /** The subject had come from here. */
  source: v.optional(point),
  played: v.array(point),
  better: v.pipe(v.array(point), v.nonEmpty()),
})
export type Sketch = v.InferOutput<typeof sketch>

/** A `shorter` or `further` move goes the way that the player went, and a `turn` first stops what they were doing. */
const advice = v.variant('way', [
  v.object({ way: v.literal('bomb'), bombs: number }),
  v.object({ way: v.picklist(['stop', 'stay']), earlierMs: number }),
  v.object({
    way: v.picklist(['move', 'turn', 'shorter', 'further', 'weave']),
    heading: v.picklist(HEADINGS),
    earlierMs: number,
  }),
])
export type Advice = v.InferOutput<typeof advice>

/** A mistake's trial lasts until the play time `until`. */
const mistake = { until: number, advice, sketch }

export const detailSchema = v.variant('type', [
  v.object({
    type: v.literal('hit'),
    cause: v.picklist(CAUSES),
    loss: v.picklist(LOSSES),
    motion: v.picklist(MOTIONS),
    /** The better line shoots down what hit the plane, and does not just get out of its way. */
    isShotDown: v.boolean(),
    ...mistake,
  }),
  v.object({ type: v.literal('supply'), cargo: v.picklist(CARGOES), ...mistake }),
  v.object({ type: v.literal('chain'), chain: number, ...mistake }),
  v.object({ type: v.literal('feat'), feat: v.picklist(FEATS), amount: number, sketch }),
])
export type Detail = v.InferOutput<typeof detailSchema>
export type MistakeDetail = Exclude<Detail, { type: 'feat' }>
