import type { Direction, Point } from '../rules/grid'
import type { SendInput } from './source'
import type { Gesture, Stroke } from './stroke'

const SWIPE_PX = 20
/** A turn must be clearer than a first swipe, or a thumb's natural arc would make one. */
const TURN_PX = 32
const FIRST_REPEAT_MS = 320
const REPEAT_MS = 120

function directionOf({ x, y }: Point): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left'
  return y > 0 ? 'down' : 'up'
}

/** Builds a gesture in which a swipe steps, a held swipe keeps walking, and the finger can turn without lifting. */
export function swipeToWalk(send: SendInput, stroke: Stroke): Gesture {
  let anchor: Point = stroke.start
  let heading: Direction | undefined
  let timer: ReturnType<typeof setTimeout> | undefined

  function step(now: number, direction: Direction, wait: number): void {
    clearTimeout(timer)
    if (send(now, direction)) timer = setTimeout(() => step(performance.now(), direction, REPEAT_MS), wait)
  }

  return {
    move() {
      const way = stroke.from(anchor)
      if (Math.hypot(way.x, way.y) < (heading ? TURN_PX : SWIPE_PX)) return
      anchor = stroke.at
      if (directionOf(way) === heading) return
      heading = directionOf(way)
      step(stroke.at.time, heading, FIRST_REPEAT_MS)
    },
    end: () => clearTimeout(timer),
  }
}
