import { boardGesture } from '#engine/input/board-gesture'
import type { SendInput } from '#engine/input/source'
import type { Gesture, Stroke } from '#engine/input/stroke'
import { isDirection, type Point } from '#engine/rules/grid'
import { reachOf } from '../rules/reach'
import type { SokobanView } from '../view'
import type { BoardPlay } from './board-play'

/** Handles a pointer. A tap on a square walks there, and a picked box goes to where the player taps or drags it. */
export function sokobanGesture(view: SokobanView, play: BoardPlay, stroke: Stroke, wake: () => void): Gesture {
  const { viewport, shown } = view
  const { picked } = view.markers
  const { board, position, motion } = shown
  const squareOf = (seen: number | undefined): number | undefined => (seen === undefined ? seen : shown.squareOf(seen))
  const squareAt = (point: Point): number | undefined => squareOf(viewport.squareAt(point))
  const first = squareAt(stroke.start)
  const wasPicked = first !== undefined && picked.peek()?.box === first

  function pick(box: number | undefined): void {
    picked.value = box === undefined ? undefined : { box, reach: reachOf(board, position, box, motion) }
    wake()
  }
  function send(square: number | undefined): boolean {
    const moves = square === undefined ? undefined : picked.peek()?.reach.movesTo(square)
    return moves !== undefined && play.send(stroke.at.time, moves)
  }
  // A swipe that is still held when reverse play ends must not walk on in the run.
  const swipe: SendInput = (now, seen) =>
    shown.motion === motion && isDirection(seen) && play.step(now, shown.directionOf(seen))

  // A finger that starts on a box may mean to swipe, so only a picked box follows it.
  if (first !== undefined && position.boxes[first] && !stroke.secondary && (stroke.mouse || wasPicked)) {
    pick(first)
    return {
      move() {
        const [dragged, over] = [picked.peek(), squareAt(stroke.at)]
        // A change repaints the whole board, so a move within one square makes none.
        if (!dragged || dragged.over === over) return
        picked.value = { ...dragged, over }
        wake()
      },
      lift() {
        const square = squareAt(stroke.at)
        if (square === first ? wasPicked : !send(square)) pick(undefined)
      },
    }
  }
  return boardGesture(view, stroke, swipe, (seen) => {
    const square = squareOf(seen)
    if (square !== undefined && position.boxes[square]) pick(square)
    else if (picked.peek()) {
      if (!send(square)) pick(undefined)
    } else if (square !== undefined) play.goTo(stroke.at.time, square)
  })
}
