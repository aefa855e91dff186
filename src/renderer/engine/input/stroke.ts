import type { Point, Size } from '../rules/grid'

/** A sample is a pointer's position, in CSS pixels from the playfield's top left corner, at its event's own time. */
export interface Sample extends Point {
  readonly time: number
}

export interface Gesture {
  move?(): void
  /** The mouse's other button has gone down. */
  otherButton?(): void
  /** The pointer has lifted. */
  lift?(): void
  /** This is called last, and also when a pause or the system has taken the pointer away. */
  end?(): void
}

export const TAP_PX = 14
const TAP_MS = 250
const RECENT_MS = 120

/** A stroke is one pointer's path, from when it went down until now. */
export class Stroke {
  readonly start: Sample
  /** This is the playfield's size. */
  readonly field: Size
  /** A stroke is secondary once a second finger joins in, or if it is made with the mouse's other button. */
  secondary = false
  mouse = false
  /** This is the distance to the second finger, if there is one. */
  spread?: number
  #recent: Sample[]
  #maxDistance = 0

  constructor(start: Sample, field: Size) {
    this.start = start
    this.field = field
    this.#recent = [start]
  }

  get at(): Sample {
    return this.#recent.at(-1)!
  }

  /** Returns whether the pointer has stayed where it went down, for however long. */
  get isStill(): boolean {
    return this.#maxDistance < TAP_PX
  }

  get isTap(): boolean {
    return this.isStill && this.at.time - this.start.time < TAP_MS
  }

  /** Returns how far the pointer has gone within `RECENT_MS`, and how long that took. */
  get recentMotion(): Sample {
    const [from, to] = [this.#recent[0]!, this.at]
    return { x: to.x - from.x, y: to.y - from.y, time: to.time - from.time }
  }

  from(point: Point): Point {
    return { x: this.at.x - point.x, y: this.at.y - point.y }
  }

  add(sample: Sample): void {
    this.#recent = [...this.#recent.filter(({ time }) => sample.time - time <= RECENT_MS), sample]
    this.#maxDistance = Math.max(this.#maxDistance, Math.hypot(sample.x - this.start.x, sample.y - this.start.y))
  }
}
