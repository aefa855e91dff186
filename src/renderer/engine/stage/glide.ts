import type { Point } from '../rules/grid'

const SLIDE_MS = 100

/** A picture's place on a grid, sliding through each square that its piece has already been to. */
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

  /** How far through the present slide it is, from 0 to 1. */
  get progress(): number {
    return this.#progress
  }

  /** What came with the present slide. */
  get cargo(): Cargo | undefined {
    return this.#ahead[0]?.cargo
  }

  /** At the end of the slide it leaps to `landing`. */
  slideTo(to: Point, now: number, cargo?: Cargo, landing = to): void {
    if (!this.moving) this.#lastUpdate = now
    this.#ahead.push({ to, cargo, landing })
  }

  jumpTo(point: Point): void {
    this.#from = point
    this.#ahead = []
    this.#progress = 0
  }

  /** Where it is now. With several slides waiting it hurries, so that it never falls far behind the player. */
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
