import type { Point } from '../rules/grid'
import type { Viewport } from '../stage/viewport'
import type { ViewContext, View } from '../view'
import type { Gesture, Stroke } from './stroke'
import { swipeToWalk } from './swipe'

/** How much further apart two fingers must be, for a step of zoom. */
const PINCH = 1.3

export function zoomControls(
  context: Pick<ViewContext, 'rebuild'>,
  viewport: Viewport,
): Required<Pick<View, 'wheel' | 'actions'>> {
  function zoom(steps: number): void {
    if (viewport.zoom(steps)) context.rebuild()
  }
  return { wheel: zoom, actions: { zoomIn: () => zoom(1), zoomOut: () => zoom(-1) } }
}

/** On a board: a tap picks a square and a swipe walks. Two fingers, or the mouse on a large board, pan and pinch. */
export function boardGesture(
  context: Pick<ViewContext, 'input' | 'wake' | 'rebuild'>,
  viewport: Viewport,
  stroke: Stroke,
  pick: (square: number | undefined) => void,
): Gesture {
  const swipe = swipeToWalk(context, stroke)
  let last: Point = stroke.start
  let spread: number | undefined
  return {
    move() {
      if (!stroke.secondary && !(stroke.mouse && viewport.overflows)) return swipe.move?.()
      swipe.end?.()
      viewport.pan(stroke.from(last))
      last = stroke.at
      spread ??= stroke.spread
      const steps = spread && stroke.spread ? Math.trunc(Math.log(stroke.spread / spread) / Math.log(PINCH)) : 0
      if (steps !== 0) spread = stroke.spread
      if (steps !== 0 && viewport.zoom(steps)) context.rebuild()
      context.wake()
    },
    lift() {
      if (stroke.isStill && !stroke.secondary) pick(viewport.squareAt(stroke.at))
    },
    end: () => swipe.end?.(),
  }
}
