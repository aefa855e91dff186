import type { Point, Size } from '../rules/grid'

/** In CSS pixels from the playfield's top left corner, at an event's own time. */
export interface Sample extends Point {
  readonly time: number
}

export interface Gesture {
  move?(): void
  /** The mouse's other button has gone down. */
  otherButton?(): void
  /** The pointer has lifted. */
  lift?(): void
  /** Comes last, and also when a pause or the system has taken the pointer away. */
  end?(): void
}

export const TAP_PX = 14
const TAP_MS = 250
const RECENT_MS = 120

/** One pointer's path, from going down to now. */
export class Stroke {
  readonly start: Sample
  /** The playfield's size. */
  readonly field: Size
  /** A second finger has joined in, or it is the mouse's other button. */
  secondary = false
  mouse = false
  /** How far away a second finger is. */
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

  /** Whether it has stayed where it went down, for however long. */
  get isStill(): boolean {
    return this.#maxDistance < TAP_PX
  }

  get isTap(): boolean {
    return this.isStill && this.at.time - this.start.time < TAP_MS
  }

  /** How far it has gone in the last moment, and in how long. */
  get lately(): Sample {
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
