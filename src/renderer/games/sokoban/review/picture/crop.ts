import { pointOf } from '#engine/rules/grid'
import { clamp, range } from '#engine/rules/numbers'
import { isOpen, type Board } from '../../rules/board'

/**
 * A side of up to `WHOLE_SIDE` squares is shown whole. A longer one is cropped to between `MIN_SIDE` and `MAX_SIDE`.
 */
const [WHOLE_SIDE, MIN_SIDE, MAX_SIDE] = [8, 7, 28]
const MIN_ASPECT = 3 / 4

/** A span is a run of rows or of columns. */
export interface Span {
  readonly start: number
  readonly length: number
}

type Crop = readonly [columns: Span, rows: Span]

/** Returns the spans that hold some places, with a margin. If none is long enough, the first place is kept. */
function spansOf(places: readonly number[], side: number, min: number): Span[] {
  if (side <= WHOLE_SIDE) return [{ start: 0, length: side }]
  const [low, high] = [places.reduce((a, b) => Math.min(a, b)) - 1, places.reduce((a, b) => Math.max(a, b)) + 1]
  const length = Math.min(side, clamp(high - low + 1, min, MAX_SIDE))
  const starts = high - low < length ? range(high + 1 - length, low) : [places[0]! - (length >> 1)]
  return starts.map((start) => ({ start: clamp(start, 0, side - length), length }))
}

export const squaresIn = ({ width }: Board, [columns, rows]: Crop): number[] =>
  range(rows.start, rows.start + rows.length - 1).flatMap((y) =>
    range(y * width + columns.start, y * width + columns.start + columns.length - 1),
  )

/** Returns the part of a board that holds some squares, and as much of the room and its walls as it can. */
export function cropOf(board: Board, focus: readonly number[]): Crop {
  const points = focus.map((square) => pointOf(board, square))
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)]
  const columns = (min: number): Span[] => spansOf(xs, board.width, min)
  const rows = (min: number): Span[] => spansOf(ys, board.height, min)
  const longest = Math.max(columns(MIN_SIDE)[0]!.length, rows(MIN_SIDE)[0]!.length)
  const min = Math.max(MIN_SIDE, Math.ceil(MIN_ASPECT * longest))
  const worth = (square: number): number =>
    Number(board.ground[square] !== 'outside') + Number(isOpen(board, square)) / 2
  return columns(min)
    .flatMap((across) => rows(min).map((down): Crop => [across, down]))
    .map((crop) => ({ crop, worth: squaresIn(board, crop).reduce((sum, square) => sum + worth(square), 0) }))
    .reduce((best, each) => (each.worth > best.worth ? each : best)).crop
}
