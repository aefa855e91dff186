import { place, sprite, type Sprite } from '#engine/art/svg'
import type { Point } from '#engine/rules/grid'
import { clamp } from '#engine/rules/numbers'
import type { Theme } from '#engine/theme'
import { COLOURS } from '../../art/piece-colours'
import type { AnyState } from '../../rules'
import { cellsOf, type Piece } from '../../rules/pieces'
import { placePiece, ROWS, stackHeight, type Well } from '../../rules/well'
import { CELL } from '../../view/layout'
import { HOLE_KINDS, type Detail } from '../detail'
import { factsOf, rowsAfter } from '../placement-facts'
import { boardFor } from '../player'
import { KEY_ROWS, keys } from './keys'
import { cross, laterMark, playedMark, solidMark, tick } from './marks'
import { arrowheads, FADE, panel, stackRows, type Crop } from './panel'

const MIN_ROWS = 8
/** Rows below the marks are shown, to make up this many. */
const USUAL_ROWS = 10
/** The top of the stack is shown if it is no further than this above the marks. */
const MAX_ROWS_ABOVE = 3
/** Two panels, one above the other, have this many rows each, with a gap between them. */
const SPLIT = { minRows: 4, maxRows: 6, gap: 14 }

const isAmong = (cells: readonly Point[], { x, y }: Point): boolean =>
  cells.some((cell) => cell.x === x && cell.y === y)

/** Returns the cells of each piece of a line, in the rows of the first well. */
function cellsInTurn(well: Well, line: readonly Piece[]): Point[][] {
  let rows = [...well.keys()]
  return line.map((piece) => {
    const cells = cellsOf(piece).map(({ x, y }) => ({ x, y: rows[y]! }))
    const after = placePiece(well, piece)
    ;[well, rows] = [after.well, rowsAfter(rows, after.cleared)]
    return cells
  })
}

function cropOf(well: Well, marked: readonly Point[], headroom: number): Crop {
  const peak = ROWS - Math.max(1, stackHeight(well))
  const rows = marked.length > 0 ? marked.map(({ y }) => y) : [peak]
  const highest = Math.min(...rows)
  const top = clamp(Math.max(Math.min(highest, peak), highest - MAX_ROWS_ABOVE) - headroom, 0, ROWS - MIN_ROWS)
  return [top, clamp(Math.max(top + USUAL_ROWS, ...rows.map((y) => y + 2)), 0, ROWS)]
}

/** Draws the played piece as it was, for a best moment or for presses that were wasted on a good placement. */
function piecePicture(well: Well, { played, moves, count = 0 }: Detail, theme: Theme): Sprite {
  const own = cellsOf(played)
  const crop = cropOf(well, own, moves ? KEY_ROWS : 1)
  const { cleared } = factsOf(well, played)
  const piece = solidMark(own, theme[COLOURS[played.type]])
  const marks = moves
    ? piece + place(keys(count, moves, theme), 0, crop[0] * CELL)
    : stackRows(well, cleared, theme, FADE.none) + arrowheads(cleared, theme.gold) + piece
  return panel(well, crop, theme, moves ? theme.violet : theme.gold, marks)
}

/** Draws both ways in one well, or in two if they would lie on top of each other. */
function comparison(well: Well, { kind, played, better }: Detail, theme: Theme): Sprite {
  const own = cellsOf(played)
  const [first = [], ...later] = cellsInTurn(well, better)
  const { buried, covered } = factsOf(well, played)
  const { cleared } = factsOf(well, better[0]!)
  const newHoles = HOLE_KINDS.includes(kind) ? covered : []
  const spoilt = kind === 'buried-hole' ? buried : newHoles
  const betterCells = [...first, ...later.flat()]
  const marked = [...own, ...betterCells, ...spoilt.slice(0, 1)]

  const playedMarks = (holes: readonly Point[]): string =>
    playedMark(own, theme) + holes.map((cell) => cross(cell, theme)).join('')
  const betterMarks = [
    stackRows(well, cleared, theme, FADE.clearing),
    arrowheads(cleared, theme.green),
    ...later.map((cells, index) => laterMark(cells, theme[COLOURS[better[index + 1]!.type]])),
    solidMark(first, theme.green),
    tick(first.findLast((cell) => !isAmong(own, cell)) ?? first[0]!, theme),
  ].join('')

  const [highest, lowest] = [Math.min(...marked.map(({ y }) => y)), Math.max(...marked.map(({ y }) => y))]
  const overlaps = [...own, ...spoilt].some((cell) => isAmong(betterCells, cell))
  if (!overlaps || lowest - highest >= SPLIT.maxRows) {
    const marks = betterMarks + playedMarks(spoilt.filter((cell) => !isAmong(first, cell)))
    return panel(well, cropOf(well, marked, 1), theme, theme.violet, marks)
  }
  const rows = clamp(Math.max(lowest, ...spoilt.map(({ y }) => y)) - highest + 2, SPLIT.minRows, SPLIT.maxRows)
  const top = Math.min(highest, ROWS - rows)
  const above = panel(well, [top, top + rows], theme, theme.red, playedMarks(spoilt.filter(({ y }) => y < top + rows)))
  const below = panel(well, [top, top + rows], theme, theme.green, betterMarks)
  return sprite(above.width, 2 * above.height + SPLIT.gap, above.body, place(below, 0, above.height + SPLIT.gap))
}

/** Draws the part of the well where a moment happened. */
export function picture(state: Readonly<AnyState>, detail: Detail | undefined, theme: Theme, player: number): Sprite {
  const { well } = boardFor(state, player)
  if (!detail) return panel(well, cropOf(well, [], 2), theme, theme.violet)
  return detail.moves || detail.better.length === 0
    ? piecePicture(well, detail, theme)
    : comparison(well, detail, theme)
}
