import { lowestBit } from '../../rules/bits'
import { SHAPES, type Shape } from '../../rules/measured-shapes'
import { MAX_HEIGHT } from './field'

/**
 * A tile is the cells that a piece fills, in the rows as they were before any was cleared. A piece that is placed after
 * a clear may lie on both sides of the cleared row, so a tile may have gaps.
 */
export interface Tile {
  /** This is the index of the piece's type in `PIECE_TYPES`. */
  readonly type: number
  readonly shape: Shape
  /** These are bits as in a field, with the tile in the first column. */
  readonly cells: number
  /** This has a bit for each row that the tile has a cell in. */
  readonly rows: number
  /** This has a bit for each row that must be cleared before the piece can be placed. */
  readonly gaps: number
  /** A gap clears before each of the tile's rows. These have a bit for each such pair of rows, and for its reverse. */
  readonly clearOrder: number
  readonly reverseOrder: number
}

/** Only the rows between the lowest and the highest can be gaps, so only their order can be contradicted. */
const INNER_ROWS = [1, 2, 3, 4]

/** Returns a bit for each pair of an inner row of `earlier` and an inner row of `later`. */
function rowPairs(earlier: number, later: number): number {
  const inner = (later >> 1) & 0b1111
  return INNER_ROWS.reduce((pairs, row) => ((earlier >> row) & 1 ? pairs | (inner << (4 * (row - 1))) : pairs), 0)
}

function tileOf(type: number, shape: Shape, rows: readonly number[]): Tile {
  const cells = shape.cells.reduce((bits, { x, y }) => bits | (1 << (x * MAX_HEIGHT + rows[y]!)), 0)
  const rowBits = rows.reduce((bits, row) => bits | (1 << row), 0)
  const span = (2 << rows.at(-1)!) - (1 << rows[0]!)
  const gaps = span & ~rowBits
  return {
    type,
    shape,
    cells,
    rows: rowBits,
    gaps,
    clearOrder: rowPairs(gaps, rowBits),
    reverseOrder: rowPairs(rowBits, gaps),
  }
}

/** Returns every way to choose `count` of the rows from `from` up to `height`, each in rising order. */
function rowChoices(count: number, from: number, height: number): number[][] {
  if (count === 0) return [[]]
  const firsts = Array.from({ length: height - from }, (_, index) => from + index)
  return firsts.flatMap((first) => rowChoices(count - 1, first + 1, height).map((rest) => [first, ...rest]))
}

function listTiles(height: number): Tile[] {
  const tiles = SHAPES.flatMap((shapes, type) =>
    shapes
      .filter(({ rotation, sameAs }) => rotation === sameAs)
      .flatMap((shape) => rowChoices(shape.height, 0, height).map((rows) => tileOf(type, shape, rows))),
  )
  // Tiles without gaps are tried first, because they are the likeliest to be playable.
  return tiles.sort((a, b) => Math.sign(a.gaps) - Math.sign(b.gaps))
}

/** The tiles are listed at the first search, since most runs never need one. */
let allTiles: readonly Tile[] | undefined
const TWO_COLUMNS = 2 ** (2 * MAX_HEIGHT) - 1
const tilesByOpening = Array<readonly Tile[] | undefined>(TWO_COLUMNS + 1).fill(undefined)

/** Returns the tiles that fill the first of these empty cells, and that fit them as far as the first two columns go. */
export function tilesFor(empty: number): readonly Tile[] {
  const opening = empty & TWO_COLUMNS
  return (tilesByOpening[opening] ??= (allTiles ??= listTiles(MAX_HEIGHT)).filter(
    ({ cells }) => lowestBit(cells) === lowestBit(opening) && (cells & TWO_COLUMNS & ~opening) === 0,
  ))
}
