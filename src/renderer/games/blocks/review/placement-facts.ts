import type { Point } from '#engine/rules/grid'
import { GARBAGE } from '../rules/garbage'
import { cellsOf, type Piece } from '../rules/pieces'
import { COLUMNS, EMPTY, isSolid, placePiece, ROWS, type Well } from '../rules/well'

/** These are the plain facts of one placement. Cells and rows are those of the well before any line is cleared. */
export interface PlacementFacts {
  /** These cells were open to the sky, and are now under the piece. */
  readonly covered: readonly Point[]
  /** The piece has come to lie above these holes, which were the next to be dug out. */
  readonly buried: readonly Point[]
  readonly cleared: readonly number[]
  readonly garbageLines: number
  /** The piece's highest cell is in this row, counting up from 1, once the lines are gone. */
  readonly top: number
}

/** A hole under more cells than this is far from being dug out, so one more piece above it makes little difference. */
const MAX_COVER = 4

function surfaceOf(well: Well, x: number): number {
  let y = 0
  while (!isSolid(well, x, y)) y++
  return y
}

/** A hole is an empty cell with a block somewhere above it. The highest come first. */
export function holesIn(well: Well): Point[] {
  const holes: Point[] = []
  for (let x = 0; x < COLUMNS; x++)
    for (let y = surfaceOf(well, x); y < ROWS; y++) if (!isSolid(well, x, y)) holes.push({ x, y })
  return holes.sort((a, b) => a.y - b.y)
}

/** Returns whether a piece lies under part of the stack, where no straight drop can take it. */
export const isTucked = (well: Well, piece: Piece): boolean => cellsOf(piece).some(({ x, y }) => y > surfaceOf(well, x))

export function factsOf(well: Well, piece: Piece): PlacementFacts {
  const { filled, cleared } = placePiece(well, piece)
  const remaining = cellsOf(piece).filter(({ y }) => !cleared.includes(y))
  const roofs = remaining.filter(({ x, y }) => y < surfaceOf(well, x))
  const covered = [...new Set(roofs.map(({ x }) => x))].flatMap((x) => {
    const roof = Math.min(...roofs.filter((cell) => cell.x === x).map(({ y }) => y))
    const below = Array.from({ length: surfaceOf(well, x) - roof }, (_, down) => ({ x, y: roof + down }))
    return below.filter(({ y }) => filled[y]![x] === EMPTY)
  })
  const holes = holesIn(well).filter(({ x, y }) => filled[y]![x] === EMPTY)
  return {
    covered,
    buried: holes.filter(
      ({ x, y }) => y === holes[0]!.y && y - surfaceOf(well, x) <= MAX_COVER && roofs.some((cell) => cell.x === x),
    ),
    cleared,
    garbageLines: cleared.filter((y) => well[y]!.includes(GARBAGE)).length,
    top: Math.max(0, ...remaining.map(({ y }) => ROWS - y - cleared.filter((row) => row > y).length)),
  }
}

/** Returns how many of the covered cells were the only gap in their rows, and so a well that was ready to clear. */
export const blockedRows = (well: Well, { covered }: PlacementFacts): number =>
  covered.filter(({ y }) => well[y]!.indexOf(EMPTY) === well[y]!.lastIndexOf(EMPTY)).length

/** Follows rows through line clears. Each entry is the row of the first well that now stands at that index. */
export const rowsAfter = (rows: readonly number[], cleared: readonly number[]): number[] => [
  ...cleared.map(() => -1),
  ...rows.filter((_, y) => !cleared.includes(y)),
]
