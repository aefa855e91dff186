import type { Point } from '../rules/grid'
import type { Viewport } from '../stage/viewport'
import type { View, ViewContext } from '../view'
import type { SendInput } from './source'
import type { Gesture, Stroke } from './stroke'
import { swipeToWalk } from './swipe'

/** Two fingers must move this many times further apart for a step of zoom. */
const PINCH = 1.3

/** Two fingers pan and pinch, and so does the mouse on a board that is too large for the window. */
const isPanning = (viewport: Viewport, stroke: Stroke): boolean =>
  stroke.secondary || (stroke.mouse && viewport.overflows)

/** Returns the parts of a board's view that zoom and pan it. */
export function viewportControls(
  context: Pick<ViewContext, 'wake' | 'rebuild'>,
  viewport: Viewport,
): Required<Pick<View, 'wheel' | 'actions' | 'gesture'>> {
  function zoom(steps: number): void {
    if (viewport.zoom(steps)) context.rebuild()
  }
  function gesture(stroke: Stroke): Gesture {
    let last: Point = stroke.start
    let spread: number | undefined
    return {
      move() {
        if (!isPanning(viewport, stroke)) return
        viewport.pan(stroke.from(last))
        last = stroke.at
        spread ??= stroke.spread
        const steps = spread && stroke.spread ? Math.trunc(Math.log(stroke.spread / spread) / Math.log(PINCH)) : 0
        if (steps !== 0) {
          spread = stroke.spread
          zoom(steps)
        }
        context.wake()
      },
    }
  }
  return { gesture, wheel: zoom, actions: { zoomIn: () => zoom(1), zoomOut: () => zoom(-1) } }
}

/** Handles a stroke on a board, where a tap picks a square and a swipe walks. Panning is left to the view. */
export function boardGesture(
  view: { readonly viewport: Viewport; gesture(stroke: Stroke): Gesture },
  stroke: Stroke,
  send: SendInput,
  pick: (square: number | undefined) => void,
): Gesture {
  const [swipe, pan] = [swipeToWalk(send, stroke), view.gesture(stroke)]
  return {
    move() {
      if (!isPanning(view.viewport, stroke)) return swipe.move?.()
      swipe.end?.()
      pan.move?.()
    },
    lift() {
      if (stroke.isStill && !stroke.secondary) pick(view.viewport.squareAt(stroke.at))
    },
    end: () => swipe.end?.(),
  }
}
