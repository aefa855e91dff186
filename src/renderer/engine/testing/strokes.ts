import { Stroke, type Gesture, type Sample } from '../input/stroke'
import type { Size } from '../rules/grid'

/** A leg is a straight stretch of a finger's path, with the time that it takes. */
export type Leg = readonly [dx: number, dy: number, milliseconds: number]

/** Moves a finger along the legs, reporting every 10 ms. Returns a function that lifts it. */
export function drag(begin: (stroke: Stroke) => Gesture, field: Size, legs: readonly Leg[]): () => void {
  let at: Sample = { x: 100, y: 100, time: 0 }
  const stroke = new Stroke(at, field)
  const gesture = begin(stroke)
  for (const [dx, dy, milliseconds] of legs) {
    const steps = milliseconds / 10
    for (let step = 0; step < steps; step++) {
      stroke.add((at = { x: at.x + dx / steps, y: at.y + dy / steps, time: at.time + 10 }))
      gesture.move?.()
    }
  }
  return () => {
    gesture.lift?.()
    gesture.end?.()
  }
}
