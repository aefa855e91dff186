import type { Point } from '../rules/grid'

const SLIDE_MS = 100

/** A glide animates a picture's position on a grid, sliding through each square that its piece has already been to. */
export class Glide<Cargo = undefined> {
  #from: Point
  #ahead: { readonly to: Point; readonly cargo?: Cargo; readonly landing: Point }[] = []
  #progress = 0
  #lastUpdate = 0

  constructor(at: Point) {
    this.#from = at
  }

  get moving(): boolean {
    return this.#ahead.length > 0
  }

  /** Returns the progress of the current slide, from 0 to 1. */
  get progress(): number {
    return this.#progress
  }

  /** Returns the data that was passed to `slideTo` with the current slide. */
  get cargo(): Cargo | undefined {
    return this.#ahead[0]?.cargo
  }

  /** Queues a slide to a square. At the end of the slide the picture jumps to `landing`. */
  slideTo(to: Point, now: number, cargo?: Cargo, landing = to): void {
    if (!this.moving) this.#lastUpdate = now
    this.#ahead.push({ to, cargo, landing })
  }

  jumpTo(point: Point): void {
    this.#from = point
    this.#ahead = []
    this.#progress = 0
  }

  /** Returns the current position. It speeds up while several slides wait, so that it never falls far behind. */
  update(now: number, arrived?: (cargo: Cargo) => void): Point {
    this.#progress += ((now - this.#lastUpdate) / SLIDE_MS) * this.#ahead.length
    this.#lastUpdate = now
    for (const { landing, cargo } of this.#ahead.splice(0, Math.floor(this.#progress))) {
      this.#from = landing
      if (cargo !== undefined) arrived?.(cargo)
    }
    this.#progress = this.moving ? this.#progress % 1 : 0
    const [from, to] = [this.#from, this.#ahead[0]?.to ?? this.#from]
    return { x: from.x + (to.x - from.x) * this.#progress, y: from.y + (to.y - from.y) * this.#progress }
  }
}
