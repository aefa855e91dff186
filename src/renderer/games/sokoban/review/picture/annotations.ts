import { fill, oval, rounded, stroke } from '#engine/art/svg'
import { pointOf, type Point, type Size } from '#engine/rules/grid'
import type { Palette } from '#shared/palette'

export const TILE = 64

/** What happened is red and dashed, and the better way is green and solid. */
type Tone = 'played' | 'better'

const DASHES = '8 14'
const [HEAD_LENGTH, HEAD_WIDTH] = [22, 16]

const colourOf = (tone: Tone, { red, green }: Palette): string => (tone === 'played' ? red : green)

export function centreOf(grid: Size, square: number): Point {
  const { x, y } = pointOf(grid, square)
  return { x: (x + 0.5) * TILE, y: (y + 0.5) * TILE }
}

/** Draws a line with a dark edge, so that it shows on a crate as well as on the floor. */
function line(path: string, tone: Tone, width: number, palette: Palette): string {
  const strokes = stroke(path, palette.ink, width + 5, 0.85) + stroke(path, colourOf(tone, palette), width)
  return tone === 'played' ? `<g stroke-dasharray="${DASHES}">${strokes}</g>` : strokes
}

const unit = (from: Point, to: Point): Point => ({ x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) })
const moved = (point: Point, by: Point, amount: number): Point => ({
  x: point.x + by.x * amount,
  y: point.y + by.y * amount,
})
const rightOf = ({ x, y }: Point): Point => ({ x: -y, y: x })
const pathOf = (points: readonly Point[]): string => `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`

interface ArrowStyle {
  /** The arrow keeps this far to its right, so that a way out and a way back do not hide each other. */
  readonly lane?: number
  /** It starts this far from the first square's centre, and stops this far short of the last one's. */
  readonly inset?: readonly [start: number, end: number]
  readonly width?: number
}

/** Draws an arrow through some squares, each of which is beside the last. */
export function arrow(
  grid: Size,
  squares: readonly number[],
  tone: Tone,
  palette: Palette,
  style: ArrowStyle = {},
): string {
  const { lane = 0, inset = [0, 0], width = 9 } = style
  const centres = squares.map((square) => centreOf(grid, square))
  const ways = centres.slice(1).map((centre, index) => unit(centres[index]!, centre))
  if (ways.length === 0) return ''
  const points = centres.flatMap((centre, index) => {
    const [into, out] = [ways[index - 1] ?? ways[0]!, ways[index] ?? ways.at(-1)!]
    const [before, after] = [moved(centre, rightOf(into), lane), moved(centre, rightOf(out), lane)]
    const isTurn = into.x * out.x + into.y * out.y === 0
    return isTurn ? [moved(before, rightOf(out), lane)] : [before, after]
  })
  const way = ways.at(-1)!
  const tip = moved(points.at(-1)!, way, -inset[1])
  const base = moved(tip, way, -HEAD_LENGTH)
  const head = `${pathOf([tip, moved(base, rightOf(way), HEAD_WIDTH), moved(base, rightOf(way), -HEAD_WIDTH)])}z`
  const shaft = pathOf([moved(points[0]!, ways[0]!, inset[0]), ...points.slice(2, -2), base])
  return stroke(head, palette.ink, 6, 0.85) + line(shaft, tone, width, palette) + fill(head, colourOf(tone, palette))
}

/** Frames a box that is in trouble, or circles the one to push. */
export function outline(grid: Size, square: number, tone: Tone, palette: Palette): string {
  const { x, y } = centreOf(grid, square)
  return line(tone === 'played' ? rounded(x - 30, y - 30, 60, 60, 10) : oval(x, y, 35), tone, 5, palette)
}

export function cross(grid: Size, square: number, { red, ink }: Palette): string {
  const { x, y } = centreOf(grid, square)
  return fill(oval(x, y, 18), ink) + fill(oval(x, y, 15), red) + stroke(`M${x - 6} ${y - 6}l12 12m0-12-12 12`, ink, 4.5)
}

export function hatching(grid: Size, square: number, { red }: Palette): string {
  const { x, y } = centreOf(grid, square)
  const stripes = `M${x - 28} ${y - 4}l24-24M${x - 28} ${y + 28}l56-56M${x + 4} ${y + 28}l24-24`
  return fill(rounded(x - 31, y - 31, 62, 62, 5), red, 0.2) + stroke(stripes, red, 3, 0.4)
}
