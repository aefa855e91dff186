import type { SendInput } from '#engine/input/source'
import type { Gesture, Stroke } from '#engine/input/stroke'
import { swipeToWalk } from '#engine/input/swipe'
import type { Direction, Point } from '#engine/rules/grid'
import { directionArgs } from '#engine/rules/puzzle'
import { nodeAt } from '../rules/nodes'
import type { MazeState } from '../rules/puzzle'
import { distanceTo, movesToFinger, movesToTap, REACH } from './follow-finger'

/** A fast stroke is followed in pieces of this many squares, as if the finger had been seen all along it. */
const PIECE = 0.25

interface Surface {
  readonly state: Readonly<MazeState>
  /** This is a square's side in CSS pixels. The maze lies in the middle of the playfield. */
  readonly tile: number
  readonly input: SendInput
}

/** A stroke that begins by the fox leads it along, and any other is a swipe. A tap walks straight to its square. */
export function drawingGesture({ state, tile, input }: Surface, stroke: Stroke): Gesture {
  const { board } = state
  const inSquares = ({ x, y }: Point): Point => ({
    x: (x - stroke.field.width / 2) / tile + board.width / 2,
    y: (y - stroke.field.height / 2) / tile + board.height / 2,
  })
  const here = (): number => nodeAt(board, state.position)
  function walk(directions: readonly Direction[]): void {
    if (directions.length > 0) input(stroke.at.time, 'walk', directionArgs(directions))
  }

  let last = inSquares(stroke.start)
  function followFinger(): void {
    if (stroke.isStill) return
    const [from, to] = [last, inSquares(stroke.at)]
    const pieces = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / PIECE)
    for (let piece = 1; piece <= pieces; piece++) {
      const share = piece / pieces
      walk(movesToFinger(board, here(), { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }))
    }
    last = to
  }

  const isDrawing = distanceTo(board, state.position.square, last) <= REACH
  return {
    ...(isDrawing ? { move: followFinger } : swipeToWalk(input, stroke)),
    lift() {
      if (stroke.isStill) walk(movesToTap(board, here(), inSquares(stroke.at)))
      else if (isDrawing) followFinger()
    },
  }
}
