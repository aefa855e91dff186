// These functions place a start and a finish that the file does not mark.
import { pointOf, type Size } from '#engine/rules/grid'
import { isSolid, MARKS, squaresWith, type Layout } from '../../rules/maze'
import { commonest, shareOf } from '../counts'
import type { StatedEnds } from '../grid/coordinates'
import { regionsOf } from './regions'

interface Ends {
  /** This is -1 if there is no floor to start on. */
  readonly start: number
  readonly finishes: readonly number[]
  readonly isSure: boolean
}

/** A maze with more of its edge open than this has no border, and so no gaps in one. */
const MAX_OPEN_EDGE = 0.3
/** A start is placed far from only this many finishes, which keeps a file that is full of them quick to read. */
const MAX_COMPARED_FINISHES = 100

/** Returns the squares round the edge, clockwise from the top left. The edge may stop short of the grid's width. */
export function edgeOf({ width, height }: Size, right = width - 1): number[] {
  const line = (length: number, from: number, step: number): number[] =>
    Array.from({ length: Math.max(0, length) }, (_, index) => from + index * step)
  const bottom = (height - 1) * width
  return [
    ...line(right, 0, 1),
    ...line(height - 1, right, width),
    ...line(right, bottom + right, -1),
    ...line(height - 1, bottom, -width),
  ]
}

function distance(size: Size, from: number, to: number): number {
  const [a, b] = [pointOf(size, from), pointOf(size, to)]
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y)
}

const minBy = <Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined =>
  items
    .map((item) => ({ item, cost: cost(item) }))
    .reduce<{ item?: Item; cost: number }>((best, each) => (each.cost < best.cost ? each : best), { cost: Infinity })
    .item

/** Lists the bottom left, top right, top left and bottom right squares. */
const cornersOf = ({ width, height }: Size, right = width - 1): number[] => [
  (height - 1) * width,
  right,
  0,
  (height - 1) * width + right,
]

/** Returns one square for each gap in the border. A gap beside a marked end belongs to that end, and is left out. */
function gapsOf(layout: Layout, marked: readonly number[]): number[] {
  const { width, height, tiles } = layout
  // One row that is too long must not open the whole of the right side.
  const lasts = Array.from({ length: height }, (_, y) => tiles.slice(y * width, (y + 1) * width).trimEnd().length - 1)
  const right = Math.max(1, commonest(lasts)[0]!)
  const edge = edgeOf(layout, right)
  const isInLongRow = (square: number): boolean =>
    square % width === right && lasts[Math.floor(square / width)]! > right
  const isOpen = (square: number): boolean =>
    !isSolid(tiles[square]) && !/[SF]/.test(tiles[square]!) && !isInLongRow(square)
  if (shareOf(edge, isOpen) > MAX_OPEN_EDGE) return []
  const first = edge.findIndex((square) => !isOpen(square))
  const runs: number[][] = [[]]
  for (const square of [...edge.slice(first), ...edge.slice(0, first)]) {
    if (isOpen(square)) runs.at(-1)!.push(square)
    else runs.push([])
  }
  const corners = cornersOf(layout, right)
  return runs
    .filter((run) => run.some((square) => !corners.includes(square)))
    .filter((run) => !run.some((square) => marked.some((end) => distance(layout, square, end) <= 1)))
    .map((run) => run.find((square) => corners.includes(square)) ?? run[run.length >> 1]!)
    .sort((a, b) => distance(layout, 0, a) - distance(layout, 0, b))
}

/** Returns the ends that are missing, from the file's coordinates, or else gaps in the border, or else corners. */
export function placeEnds(layout: Layout, stated: readonly StatedEnds[]): Ends {
  const [floor, finishes] = [squaresWith(layout, ' '), squaresWith(layout, MARKS.finish)]
  if (layout.start === -1 && finishes.length === 0) {
    const fitting = stated.filter(
      (ends) => ends[0] !== ends[1] && ends.every((end) => end === undefined || layout.tiles[end] === ' '),
    )
    // A reading that has both ends on the edge is far likelier than one that merely lands on floor.
    const edge = new Set(edgeOf(layout))
    const onEdge = fitting.filter((ends) => ends.every((end) => edge.has(end!)))
    const likeliest = onEdge.length > 0 ? onEdge : fitting
    const isSure = new Set(likeliest.map(String)).size === 1
    const [start, finish] = likeliest[0] ?? []
    if (start !== undefined && finish !== undefined) return { start, finishes: [finish], isSure }
    if (start !== undefined) return { ...placeEnds({ ...layout, start }, []), isSure: false }
  }
  const marked = layout.start === -1 ? finishes.slice(0, MAX_COMPARED_FINISHES) : [layout.start]
  const gaps = gapsOf(layout, marked)
  const corners = cornersOf(layout)
  const free = floor.filter((square) => square !== layout.start)
  const nearCorners = corners.map((corner) => minBy(free, (square) => distance(layout, square, corner)) ?? -1)
  if (marked.length > 0) {
    // The bottom left corner wins a tie, because a micromouse starts there.
    const farthest = minBy(nearCorners, (square) => -Math.min(...marked.map((end) => distance(layout, square, end))))!
    const isSure = gaps.length === 1
    if (layout.start === -1) return { start: gaps[0] ?? farthest, finishes, isSure }
    if (gaps.length > 0) return { start: layout.start, finishes: gaps, isSure }
    return { start: layout.start, finishes: farthest === -1 ? [] : [farthest], isSure }
  }
  if (gaps.length === 2) return { start: gaps[0]!, finishes: [gaps[1]!], isSure: true }
  // The ends go in opposite corners. The rising diagonal begins at the bottom left, and the falling one at the top left.
  const offsets = corners.map((corner, index) => distance(layout, corner, nearCorners[index]!))
  const regions = regionsOf(layout, (square) => !isSolid(layout.tiles[square]))
  const [risingJoins, fallingJoins] = [0, 2].map((at) => regions[nearCorners[at]!] === regions[nearCorners[at + 1]!])
  const isRisingNearer =
    offsets[0]! + offsets[1]! < offsets[2]! + offsets[3]! &&
    Math.max(offsets[2]!, offsets[3]!) > Math.max(offsets[0]!, offsets[1]!) + 1
  const isRising = risingJoins === fallingJoins ? isRisingNearer : risingJoins
  const [start = -1, finish = -1] = isRising ? nearCorners : nearCorners.slice(2)
  return { start, finishes: finish === start ? [] : [finish], isSure: gaps.length === 0 && !isRising }
}
