// A search node packs a whole position into one number: the hunter's place, the fox's square, the switch and the keys.
import type { Layout } from './maze'

/** The hunter goes back to its den while the fox is further from the den than this, across or down. */
export const HUNTER_RANGE = 16

/** The lowest four bits are flags: one for each of the three keys, and one for the switch. */
const KEY_BITS = 7
const SWITCH_BIT = 8
const FLAG_COUNT = 16
/** The fox's part of a node is below this, even in the largest maze. */
const FOX_SPAN = 2 ** 22
const RANGE_SIDE = 2 * HUNTER_RANGE + 1

/** These are the parts of a position that a node holds. Gems are left out, because they never change a move. */
export interface UnpackedNode {
  readonly square: number
  /** Each key that is held sets one bit. */
  readonly keys: number
  readonly isSwitched: boolean
  /** This is the hunter's square, or -1 in a maze that has no hunter. */
  readonly hunter: number
}

/** Returns the node of a position in which the hunter, if there is one, is in its den. */
export const nodeOf = (square: number, keys: number, isSwitched = false): number =>
  square * FLAG_COUNT + (isSwitched ? SWITCH_BIT : 0) + keys

export const squareOf = (node: number): number => (node & (FOX_SPAN - 1)) >> 4
export const keysOf = (node: number): number => node & KEY_BITS
export const isSwitchedIn = (node: number): boolean => (node & SWITCH_BIT) !== 0

/** Every node in which the hunter is in its den, or there is none, is less than this. */
export const nodeCount = ({ tiles }: Layout): number => nodeOf(tiles.length, 0)

/** Adds the hunter's square to a node from `nodeOf`. It is kept as an offset from the den, which keeps the number small. */
export function withHunter({ width, den }: Layout, node: number, hunter: number): number {
  if (hunter === den) return node
  const across = (hunter % width) - (den % width) + HUNTER_RANGE
  const down = Math.floor(hunter / width) - Math.floor(den / width) + HUNTER_RANGE
  return node + FOX_SPAN * (1 + down * RANGE_SIDE + across)
}

export function hunterOf({ width, den }: Layout, node: number): number {
  if (node < FOX_SPAN) return den
  const offset = Math.floor(node / FOX_SPAN) - 1
  return den + (Math.floor(offset / RANGE_SIDE) - HUNTER_RANGE) * width + (offset % RANGE_SIDE) - HUNTER_RANGE
}

export const nodeAt = (layout: Layout, { square, keys, isSwitched, hunter }: UnpackedNode): number =>
  withHunter(layout, nodeOf(square, keys, isSwitched), hunter)

export const unpackNode = (layout: Layout, node: number): UnpackedNode => ({
  square: squareOf(node),
  keys: keysOf(node),
  isSwitched: isSwitchedIn(node),
  hunter: hunterOf(layout, node),
})

export const startNode = ({ start }: Layout): number => nodeOf(start, 0)

export const isCaught = (layout: Layout, node: number): boolean =>
  layout.den !== -1 && hunterOf(layout, node) === squareOf(node)
