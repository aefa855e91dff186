import type { Point } from '#engine/rules/grid'

const KNOCK_MS = 300
/** The well leans this many cells, and covers most of the way in this time. */
const LEAN = { cells: 0.11, ms: 45 }

interface Knock {
  readonly cells: number
  readonly at: number
}

/** Returns how far a knock has displaced the well. It swings out quickly, and back a little past its place. */
function swing({ cells, at }: Knock, now: number): number {
  const progress = (now - at) / KNOCK_MS
  return progress < 1 ? 1.6 * cells * Math.sin(2 * Math.PI * progress) * (1 - progress) ** 2 : 0
}

/** The well sways when it is knocked or pressed against. The spring says how far from its place it is, in cells. */
export class WellSpring {
  readonly #knocks: Record<keyof Point, Knock> = { x: { cells: 0, at: -Infinity }, y: { cells: 0, at: -Infinity } }
  #lean = { from: 0, side: 0, at: -Infinity }

  /** Of several knocks at one moment, the hardest counts. */
  knock(axis: keyof Point, cells: number, now: number): void {
    const last = this.#knocks[axis]
    if (last.at < now || Math.abs(cells) > Math.abs(last.cells)) this.#knocks[axis] = { cells, at: now }
  }

  /** Leans the well toward a side, or upright again with 0. */
  lean(side: number, now: number): void {
    if (side !== this.#lean.side) this.#lean = { from: this.#leanAt(now), side, at: now }
  }

  offset(now: number): Point {
    return { x: this.#leanAt(now) + swing(this.#knocks.x, now), y: swing(this.#knocks.y, now) }
  }

  isMoving(now: number): boolean {
    return now < Math.max(this.#knocks.x.at, this.#knocks.y.at, this.#lean.at) + KNOCK_MS
  }

  #leanAt(now: number): number {
    const { from, side, at } = this.#lean
    const left = now < at + KNOCK_MS ? Math.exp((at - now) / LEAN.ms) : 0
    return side * LEAN.cells * (1 - left) + from * left
  }
}
