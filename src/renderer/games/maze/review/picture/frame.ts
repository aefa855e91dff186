import { pointOf, type Point, type Size } from '#engine/rules/grid'
import { clamp, range } from '#engine/rules/numbers'

/** A picture is no larger than this many squares, so that it stays legible on a small card. */
const MAX_SIZE = { width: 25, height: 19 }
const MAX_ASPECT = 4 / 3

/** A frame is the part of a maze that a picture shows, in squares. */
export type Frame = Point & Size

/** Returns a frame round as many of some squares as fit, the first of them first. */
export function frameOf(maze: Size, squares: readonly number[], minHeight: number): Frame {
  let box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }
  for (const { x, y } of squares.map((square) => pointOf(maze, square))) {
    const [left, top] = [Math.min(box.left, x - 1), Math.min(box.top, y - 1)]
    const [right, bottom] = [Math.max(box.right, x + 2), Math.max(box.bottom, y + 2)]
    if (right - left <= MAX_SIZE.width && bottom - top <= MAX_SIZE.height) box = { left, top, right, bottom }
  }
  const { left, top, right, bottom } = box
  const tall = Math.min(maze.height, Math.max(minHeight, bottom - top, Math.ceil((right - left) / MAX_ASPECT)))
  const width = Math.min(maze.width, Math.max(right - left, Math.floor(tall * MAX_ASPECT)))
  const height = Math.min(tall, Math.max(bottom - top, Math.floor(width * MAX_ASPECT)))
  const x = clamp(Math.round((left + right - width) / 2), 0, maze.width - width)
  return { x, y: clamp(Math.round((top + bottom - height) / 2), 0, maze.height - height), width, height }
}

/** Returns the squares in a frame, and those within `margin` of it. */
export function squaresIn(maze: Size, { x, y, width, height }: Frame, margin = 0): number[] {
  const span = (start: number, length: number, limit: number): number[] =>
    range(Math.max(0, start - margin), Math.min(limit, start + length + margin) - 1)
  return span(y, height, maze.height).flatMap((row) =>
    span(x, width, maze.width).map((each) => row * maze.width + each),
  )
}
