import type { ControllerContext } from '#engine/controller'
import { boardGesture } from '#engine/input/board-gesture'
import type { Gesture, Stroke } from '#engine/input/stroke'
import type { Direction } from '#engine/rules/grid'
import { directionArgs } from '#engine/rules/puzzle'
import type { State } from '../rules'
import { reachOf, walkTo } from '../rules/routes'
import type { SokobanView } from '../view'

/** Handles a pointer. A tap on a square walks there, and a picked box goes to where the player taps or drags it. */
export function sokobanGesture(context: ControllerContext<State>, view: SokobanView, stroke: Stroke): Gesture {
  const { viewport } = view
  const { picked } = view.marks
  const { board, position } = context.run.state
  const first = viewport.squareAt(stroke.start)
  const wasPicked = first !== undefined && picked.peek()?.box === first

  function pick(box: number | undefined): void {
    picked.value = box === undefined ? undefined : { box, reach: reachOf(board, position, box) }
    context.wake()
  }
  function go(way: readonly Direction[] | undefined): boolean {
    return way !== undefined && context.input(stroke.at.time, 'walk', directionArgs(way))
  }
  const send = (square: number | undefined): boolean => square !== undefined && go(picked.peek()?.reach.wayTo(square))

  // A finger that starts on a box may mean to swipe, so only a picked box follows it.
  if (first !== undefined && position.boxes[first] && !stroke.secondary && (stroke.mouse || wasPicked)) {
    pick(first)
    return {
      move() {
        const held = picked.peek()
        picked.value = held && { ...held, over: viewport.squareAt(stroke.at) }
        context.wake()
      },
      lift() {
        const square = viewport.squareAt(stroke.at)
        if (square === first ? wasPicked : !send(square)) pick(undefined)
      },
    }
  }
  return boardGesture(view, stroke, context.input, (square) => {
    if (square !== undefined && position.boxes[square]) pick(square)
    else if (!picked.peek()) go(square === undefined ? undefined : walkTo(board, position, square))
    else if (!send(square)) pick(undefined)
  })
}
