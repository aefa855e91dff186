import { place, sprite, type Sprite } from '#engine/art/svg'
import { pointOf, type Size } from '#engine/rules/grid'
import { clamp } from '#engine/rules/numbers'
import { stepsTaken } from '#engine/rules/puzzle'
import type { Palette } from '#shared/palette'
import { art } from '../../art'
import { tileAt } from '../../art/room'
import { positionAfter, type State } from '../../rules'
import type { Detail } from '../detail'
import { TILE } from './annotations'
import { cropOf, squaresIn, type Span } from './crop'
import { overlayOf } from './overlays'

/** A position with nothing to point out is shown to this many squares from the keeper. */
const SQUARES_AROUND_KEEPER = 8
const FADE_SQUARES = 0.7

/** Returns a square, and the far corners of the part of the board around it. */
function surroundings(grid: Size, square: number): number[] {
  const { x, y } = pointOf(grid, square)
  const corner = (by: number): number =>
    clamp(y + by, 0, grid.height - 1) * grid.width + clamp(x + by, 0, grid.width - 1)
  return [square, corner(-SQUARES_AROUND_KEEPER), corner(SQUARES_AROUND_KEEPER)]
}

/** Fades a drawing out at each end of a span where the board goes on. */
function faded(body: string, axis: 'x' | 'y', { start, length }: Span, side: number): string {
  const edge = FADE_SQUARES / length
  const stops = [
    [0, start === 0],
    [edge, true],
    [1 - edge, true],
    [1, start + length === side],
  ].map(([offset, isShown]) => `<stop offset="${offset}" stop-color="#fff" stop-opacity="${Number(isShown)}"/>`)
  const way = axis === 'y' ? 'x2="0" y2="1"' : ''
  const gradient = `<linearGradient id="fade-${axis}" ${way}>${stops.join('')}</linearGradient>`
  const mask = `<mask id="mask-${axis}"><rect width="100%" height="100%" fill="url(#fade-${axis})"/></mask>`
  return length === side ? body : `${gradient}${mask}<g mask="url(#mask-${axis})">${body}</g>`
}

export function picture(state: Readonly<State>, detail: Detail | undefined, palette: Palette): Sprite {
  const { board } = state
  const { lead = [], facing, focus, under, between = '', over = '' } = overlayOf(state, detail, palette)
  const position = positionAfter(state.position, lead)
  const [columns, rows] = cropOf(board, [
    ...(focus.length > 0 ? focus : surroundings(board, position.keeper)),
    position.keeper,
  ])
  const squares = squaresIn(board, [columns, rows])

  // Each drawing is defined once, which keeps the picture of a large room small.
  const names = new Set<string>()
  function put(name: string | undefined, square: number): string {
    if (!name) return ''
    const { x, y } = pointOf(board, square)
    names.add(name)
    return `<use href="#${name}" x="${x * TILE}" y="${y * TILE}"/>`
  }
  const layers = [
    ...squares.map((square) => put(tileAt(board, square), square)),
    under,
    ...squares
      .filter((square) => position.boxes[square])
      .map((box) => put(board.ground[box] === 'goal' ? 'crate-on-goal' : 'crate', box)),
    between,
    put(`keeper-${facing ?? stepsTaken(state.past).at(-1)?.direction ?? 'down'}-stand`, position.keeper),
    over,
  ]
  const drawings = art(palette)
  const [width, height] = [columns.length * TILE, rows.length * TILE]
  const definitions = [...names].map((name) => `<g id="${name}">${drawings[name]!.body}</g>`).join('')
  const room = place(sprite(width, height, layers.join('')), -columns.start * TILE, -rows.start * TILE)
  return sprite(
    width,
    height,
    `<defs>${definitions}</defs>`,
    faded(faded(room, 'x', columns, board.width), 'y', rows, board.height),
  )
}
