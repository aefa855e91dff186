import { cellsOf, moved, shapeOf, type PieceType, type Piece } from './pieces'

export const COLUMNS = 10
export const HIDDEN_ROWS = 20
export const VISIBLE_ROWS = 20
export const ROWS = HIDDEN_ROWS + VISIBLE_ROWS
export const EMPTY = '.'
const EMPTY_ROW = EMPTY.repeat(COLUMNS)

/** Each row of a well that comes from a puzzle or a fumen must match this pattern, which refuses a full row. */
export const GIVEN_ROW = /^(?=.*\.)[.GIOTSZJL]{10}$/

/** A well has a string for each row, from the top hidden one down. A filled cell holds its piece's letter. */
export type Well = readonly string[]

/** Builds a well with these rows at its bottom. */
export const wellOf = (rows: readonly string[] = []): Well => [
  ...Array<string>(ROWS - rows.length).fill(EMPTY_ROW),
  ...rows,
]

/** The walls, the floor and the top of the hidden rows are solid too. */
export const isSolid = (well: Well, x: number, y: number): boolean => well[y]?.[x] !== EMPTY

export function fits(well: Well, piece: Piece): boolean {
  for (const { x, y } of shapeOf(piece.type, piece.rotation)) if (isSolid(well, piece.x + x, piece.y + y)) return false
  return true
}

export const isGrounded = (well: Well, piece: Piece): boolean => !fits(well, moved(piece, 0, 1))

export const isEmpty = (well: Well): boolean => well.every((row) => row === EMPTY_ROW)

/** Returns a piece as it spawns, flat side down in the two rows above the well. */
export const atSpawn = (type: PieceType): Piece => ({ type, rotation: 0, x: type === 'O' ? 4 : 3, y: HIDDEN_ROWS - 2 })

/** Returns the piece moved as far as it can go in one direction. */
export function slid(well: Well, piece: Piece, dx: number, dy: number): Piece {
  let last = piece
  for (let next = moved(last, dx, dy); fits(well, next); next = moved(last, dx, dy)) last = next
  return last
}

export const landed = (well: Well, piece: Piece): Piece => slid(well, piece, 0, 1)

/** Returns whether the stack is within four rows of the top. */
export const inDanger = (well: Well): boolean => well[HIDDEN_ROWS + 3] !== EMPTY_ROW

export function stackHeight(well: Well): number {
  const top = well.findIndex((row) => row !== EMPTY_ROW)
  return top === -1 ? 0 : ROWS - top
}

/** Returns how many of the well's visible rows lie above the stack. */
export const freeRows = (well: Well): number => well.slice(HIDDEN_ROWS).filter((row) => row === EMPTY_ROW).length

/**
 * Returns the well with the piece in it and its full rows gone. `filled` still has those rows, and `cleared` numbers
 * them.
 */
export function placePiece(well: Well, piece: Piece): { well: Well; filled: Well; cleared: number[] } {
  const rows = [...well]
  for (const { x, y } of cellsOf(piece)) rows[y] = rows[y]!.slice(0, x) + piece.type + rows[y]!.slice(x + 1)
  const cleared = rows.flatMap((row, y) => (row.includes(EMPTY) ? [] : [y]))
  return { well: wellOf(rows.filter((row) => row.includes(EMPTY))), filled: rows, cleared }
}
