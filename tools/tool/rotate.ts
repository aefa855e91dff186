import * as v from 'valibot'
import { cellsOf, PIECE_TYPES, shapeOf, type Rotation, type Piece } from '../../src/renderer/games/blocks/rules/pieces'
import { turned } from '../../src/renderer/games/blocks/rules/rotation'
import { fits, ROWS, wellOf } from '../../src/renderer/games/blocks/rules/well'
import { readJsonList, UsageError } from './input'

const STATES = ['0', 'R', '2', 'L'] as const
const Whole = v.pipe(v.number(), v.integer())

const CaseSchema = v.object({
  id: v.union([v.string(), v.number()]),
  piece: v.picklist(PIECE_TYPES),
  from: v.picklist(STATES),
  direction: v.picklist(['cw', 'ccw']),
  before: v.pipe(v.array(v.tuple([Whole, Whole])), v.length(4)),
  board: v.pipe(v.array(v.pipe(v.string(), v.length(10))), v.maxLength(ROWS)),
})

type Cell = readonly [column: number, row: number]
const sorted = (cells: readonly Cell[]): Cell[] => cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1])

/** Returns the cells after the turn, with row 0 at the top of the case's board, or null if the turn is refused. */
function rotateCase({
  id,
  piece: type,
  from,
  direction,
  before,
  board,
}: v.InferOutput<typeof CaseSchema>): Cell[] | null {
  const top = ROWS - board.length
  const cellsOnBoard = (piece: Piece): Cell[] => sorted(cellsOf(piece).map(({ x, y }) => [x, y - top]))
  const rotation = STATES.indexOf(from) as Rotation
  const [column, row] = sorted(before)[0]!
  const [x, y] = sorted(shapeOf(type, rotation).map((cell) => [cell.x, cell.y]))[0]!
  const piece = { type, rotation, x: column - x, y: row - y + top }
  const well = wellOf(board)

  if (cellsOnBoard(piece).join() !== sorted(before).join())
    throw new UsageError(`Case ${id}: its cells are not ${type} in state ${from}.`)
  if (!fits(well, piece)) throw new UsageError(`Case ${id}: its piece overlaps the board or lies outside it.`)
  const result = turned(well, piece, direction === 'cw' ? 1 : -1)
  return result ? cellsOnBoard(result.piece) : null
}

export function rotate(file: string): string[] {
  return readJsonList(file, CaseSchema, 'turns').map((each) => JSON.stringify({ id: each.id, after: rotateCase(each) }))
}
