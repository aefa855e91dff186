import type { Point } from '../rules/grid'

export const SLIDE_MS = 100

/** A picture's place on a grid, sliding through each square that its piece has already been to. */
export class Glide {
  #from: Point
  #ahead: Point[] = []
  #progress = 0
  #lastUpdate = 0

  constructor(at: Point) {
    this.#from = at
  }

  get moving(): boolean {
    return this.#ahead.length > 0
  }

  /** How far through the present slide it is, from 0 to 1. */
  get progress(): number {
    return this.#progress
  }

  slideTo(point: Point, now: number): void {
    if (!this.moving) this.#lastUpdate = now
    this.#ahead.push(point)
  }

  jumpTo(point: Point): void {
    this.#from = point
    this.#ahead = []
    this.#progress = 0
  }

  /** Where it is now. With several slides waiting it hurries, so that it never falls far behind the player. */
  update(now: number): Point {
    this.#progress += ((now - this.#lastUpdate) / SLIDE_MS) * this.#ahead.length
    this.#lastUpdate = now
    for (; this.#progress >= 1 && this.moving; this.#progress--) this.#from = this.#ahead.shift()!
    const [to] = this.#ahead
    if (!to) {
      this.#progress = 0
      return this.#from
    }
    const { x, y } = this.#from
    return { x: x + (to.x - x) * this.#progress, y: y + (to.y - y) * this.#progress }
  }
}
