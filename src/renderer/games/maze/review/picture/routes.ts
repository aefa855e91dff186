import { at } from '#engine/art/illustration'
import { fill, oval, stroke } from '#engine/art/svg'
import { pointOf, type Point } from '#engine/rules/grid'
import type { Palette } from '#shared/palette'
import { goesUnder, MARKS, type Layout } from '../../rules/maze'
import { move } from '../../rules/moves'
import { squareOf } from '../../rules/nodes'

/** A square's side is this long in the art's units. */
export const TILE = 64

/** A route lists the square where some moves begin, and every square that they enter. */
interface Route {
  readonly squares: readonly number[]
  /** The moves end on this node. */
  readonly end: number
}

export function routeOf(maze: Layout, from: number, directions: readonly number[]): Route {
  const squares = [squareOf(from)]
  let end = from
  for (const direction of directions) {
    const next = move(maze, end, direction, squares)
    if (next === -1) break
    if (squares.at(-1) !== squareOf(next)) squares.push(squareOf(next))
    end = next
  }
  return { squares, end }
}

/** Returns the bridges that some routes go under, and never over. */
export function underpassesOf(maze: Layout, routes: readonly Route[]): number[] {
  const passes = routes.flatMap(({ squares }) =>
    squares.slice(1).map((square, index) => {
      const heading = Math.abs(square - squares[index]!) === 1 ? 'right' : 'down'
      return { square, isUnder: goesUnder(maze, square, heading) }
    }),
  )
  const crossed = new Set(passes.filter(({ isUnder }) => !isUnder).map(({ square }) => square))
  return passes.map(({ square }) => square).filter((square) => !crossed.has(square))
}

export function centreOf(maze: Layout, square: number): Point {
  const { x, y } = pointOf(maze, square)
  return { x: (x + 0.5) * TILE, y: (y + 0.5) * TILE }
}

/** Puts a drawing that is centred on the origin on a square. */
export function onSquare(maze: Layout, square: number, drawing: string, scale = 1, angle = 0): string {
  const { x, y } = centreOf(maze, square)
  return at(x, y, drawing, scale, angle)
}

/** Returns the path through some squares. It is broken at a portal, and draws no stretch twice. */
function pathThrough(maze: Layout, squares: readonly number[]): string {
  const drawn = new Set<string>()
  const commands = squares.map((square, index) => {
    const before = squares[index - 1] ?? square
    const link = `${Math.min(before, square)} ${Math.max(before, square)}`
    const isDrawn = before !== square && maze.twins[before] !== square && !drawn.has(link)
    drawn.add(link)
    const { x, y } = centreOf(maze, square)
    return `${isDrawn ? 'L' : 'M'}${x} ${y}`
  })
  return commands.join('')
}

const isBare = ({ tiles }: Layout, square: number): boolean => tiles[square] === ' ' || tiles[square] === MARKS.ice

/** Returns the square of the player's way that is the most steps along it from the better way. */
function farthestOff(played: readonly number[], better: readonly number[]): number | undefined {
  const neighbours = new Map(played.map((square): [number, number[]] => [square, []]))
  for (const [index, square] of played.slice(1).entries()) {
    neighbours.get(square)!.push(played[index]!)
    neighbours.get(played[index]!)!.push(square)
  }
  const reached = new Set(better)
  for (const square of reached) for (const next of neighbours.get(square) ?? []) reached.add(next)
  return [...reached].findLast((square) => !better.includes(square))
}

interface Pen {
  readonly maze: Layout
  readonly palette: Palette
  /** Marks are drawn this many times their usual size, so that they stay legible in a wide picture. */
  readonly scale: number
}

/** Draws the player's way in red dashes, with a cross at the farthest square of it that `mayCross` allows. */
export function playedMarks(pen: Pen, played: Route, better: Route, mayCross: (square: number) => boolean): string {
  const { maze, palette, scale } = pen
  const { red, ink, text } = palette
  const path = pathThrough(maze, played.squares)
  const dashes = `<g stroke-dasharray="${10 * scale} ${29 * scale}">${stroke(path, red, 17 * scale)}</g>`
  const outside = played.squares.findIndex((square) => !mayCross(square))
  const square = farthestOff(played.squares.slice(0, outside === -1 ? undefined : outside), better.squares)
  const cross = fill(oval(0, 0, 32), ink) + fill(oval(0, 0, 27), red) + stroke('M-11-11l22 22m0-22l-22 22', text, 8)
  const hasCross = square !== undefined && (isBare(maze, square) || square === maze.start)
  return stroke(path, red, 44, 0.18) + dashes + (hasCross ? onSquare(maze, square, cross, scale) : '')
}

/** Draws the better way as a solid green arrow. It has no head where it ends on something. */
export function betterMarks({ maze, palette: { green, ink }, scale }: Pen, { squares }: Route): string {
  if (squares.length < 2) return ''
  const [before, tip] = squares.slice(-2).map((square) => centreOf(maze, square)) as [Point, Point]
  const angle = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI
  const path = pathThrough(maze, squares)
  const head = 'M22 0-16-24v48z'
  const atTip = (part: string): string =>
    isBare(maze, squares.at(-1)!) ? onSquare(maze, squares.at(-1)!, part, scale, angle) : ''
  return (
    stroke(path, ink, 29 * scale, 0.8) +
    atTip(stroke(head, ink, 16, 0.8)) +
    stroke(path, green, 19 * scale) +
    atTip(fill(head, green) + stroke(head, green, 6))
  )
}
