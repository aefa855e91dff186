import type { Size } from '#engine/rules/grid'
import { unionFind } from './algorithms'

export const OUTLINE_NAMES = ['rectangle', 'ring', 'leaf', 'tower', 'islands', 'heart', 'diamond'] as const
export type OutlineName = (typeof OUTLINE_NAMES)[number]

/** A maze with a shorter side than this is always a rectangle. */
export const MIN_OUTLINE_CELLS = 7

/** Each cell is of one of these kinds. A causeway joins two islands, and has no walls beside it. */
export const [OUTSIDE, LAND, CAUSEWAY] = [0, 1, 2]

/** An end is a gap in the outer wall, near a point and facing along `dx`, `dy`. */
type End = readonly [x: number, y: number, dx: number, dy: number]

/** Both coordinates run from -1 to 1. Shapes use only arithmetic, which gives the same result on every computer. */
interface Shape {
  /** `cell` is the length of a cell's longer side. */
  readonly contains: (x: number, y: number, cell: number) => boolean
  readonly start: End
  readonly finish: End
  /** Each causeway runs straight across or down, from its top left end. */
  readonly causeways?: readonly (readonly [x: number, y: number, toX: number, toY: number])[]
}

const { abs } = Math
const cube = (value: number): number => value * value * value
/** The islands' centres are this far from the middle, both across and down. */
const ISLAND = 0.57

const SHAPES: Readonly<Record<OutlineName, Shape>> = {
  rectangle: { contains: () => true, start: [-1, -1, -1, 0], finish: [1, 1, 1, 0] },
  ring: {
    contains: (x, y) => x * x + y * y <= 1.04 && x * x + y * y >= 0.15,
    start: [0, 1, 0, 1],
    finish: [0, -0.4, 0, 1],
  },
  leaf: {
    contains(x, y, cell) {
      const [along, aside] = [((x - y) / 2 + 0.72) / 1.72, abs(x + y) / 2]
      return aside <= Math.max(0.04, 0.55 * cell, along * (1 - along) * (2.9 - 1.4 * along))
    },
    start: [-1, 1, -1, 0],
    finish: [1, -1, 1, 0],
  },
  tower: {
    contains: (x, y) =>
      y < -0.72 ? Math.floor((x + 1) * 2.5) % 2 === 0 : y < -0.35 || abs(x) < (y > 0.7 ? 0.85 : 0.66),
    start: [0, 1, 0, 1],
    finish: [0, -1, 0, -1],
  },
  islands: {
    contains: (x, y) => cube(abs(abs(x) - ISLAND)) + cube(abs(abs(y) - ISLAND)) < cube(1 - ISLAND),
    start: [-ISLAND, -1, 0, -1],
    finish: [ISLAND, -1, 0, -1],
    causeways: [
      [-ISLAND, -ISLAND, -ISLAND, ISLAND],
      [-ISLAND, ISLAND, ISLAND, ISLAND],
      [ISLAND, -ISLAND, ISLAND, ISLAND],
    ],
  },
  heart: {
    contains: (x, y, cell) =>
      y < -0.3
        ? (abs(x) - 0.5) * (abs(x) - 0.5) + 0.6 * (y + 0.35) * (y + 0.35) < 0.26
        : abs(x) < 1 + cell / 2 - ((y + 0.3) * (y + 1.3)) / 3,
    start: [0, 1, 0, 1],
    finish: [0, -0.5, 0, -1],
  },
  diamond: { contains: (x, y, cell) => abs(x) + abs(y) <= 1 + cell / 2, start: [-1, 0, -1, 0], finish: [1, 0, 1, 0] },
}

export interface Outline {
  /** Each cell is `OUTSIDE`, `LAND` or `CAUSEWAY`. All that are not outside are connected. */
  readonly ground: Uint8Array
  /** These two are squares of the finished maze, not cells. */
  readonly start: number
  readonly finish: number
}

export const squareOfCell = ({ width }: Size, cell: number): number =>
  (2 * Math.floor(cell / width) + 1) * (2 * width + 1) + 2 * (cell % width) + 1

/** Removes all but the largest part of a shape, since a thin part can be cut off on a coarse grid. */
function keepLargestPart(ground: Uint8Array, width: number): void {
  const { root, unite } = unionFind(ground.length)
  ground.forEach((kind, cell) => {
    if (kind && cell % width > 0 && ground[cell - 1]) unite(cell, cell - 1)
    if (kind && ground[cell - width]) unite(cell, cell - width)
  })
  const sizes = new Int32Array(ground.length)
  ground.forEach((kind, cell) => (sizes[root(cell)]! += Math.sign(kind)))
  const largest = sizes.indexOf(sizes.reduce((a, b) => Math.max(a, b)))
  for (const cell of ground.keys()) if (root(cell) !== largest) ground[cell] = OUTSIDE
}

/** Returns which cells lie within an outline, and where its start and finish are. */
export function outlineOf(name: OutlineName, cells: Size): Outline {
  const { width, height } = cells
  const shortSide = Math.min(width, height)
  const { contains, start, finish, causeways = [] } = SHAPES[shortSide < MIN_OUTLINE_CELLS ? 'rectangle' : name]
  const xOf = (cell: number): number => (2 * (cell % width) + 1 - width) / width
  const yOf = (cell: number): number => (2 * Math.floor(cell / width) + 1 - height) / height
  const cellAt = (x: number, y: number): number =>
    Math.floor(((y + 1) * height) / 2) * width + Math.floor(((x + 1) * width) / 2)

  const ground = new Uint8Array(width * height).map((_, cell) =>
    contains(xOf(cell), yOf(cell), 2 / shortSide) ? LAND : OUTSIDE,
  )
  for (const [x, y, toX, toY] of causeways)
    for (let cell = cellAt(x, y); cell < cellAt(toX, toY); cell += x === toX ? width : 1) ground[cell] ||= CAUSEWAY
  if (ground.includes(OUTSIDE)) keepLargestPart(ground, width)

  function gapFor([x, y, dx, dy]: End): number {
    let [nearest, least] = [0, Infinity]
    ground.forEach((kind, cell) => {
      const column = (cell % width) + dx
      if (kind !== LAND || (column >= 0 && column < width && ground[cell + dx + dy * width])) return
      const distance = abs(xOf(cell) - x) + abs(yOf(cell) - y)
      if (distance < least) [nearest, least] = [cell, distance]
    })
    return squareOfCell(cells, nearest) + dx + dy * (2 * width + 1)
  }
  return { ground, start: gapFor(start), finish: gapFor(finish) }
}
