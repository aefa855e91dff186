import { pointOf, type Point } from '#engine/rules/grid'
import type { Layout } from '../rules/maze'
import type { Step } from '../rules/puzzle'

/** A step is slow enough to be counted, and the hunter stands for the last part of it. */
const STEP_MS = 190
const MOVING_SHARE = 0.7

interface HunterPose extends Point {
  /** The angle is in radians, and is 0 when the hunter heads down. */
  readonly rotation: number
  /** This rises to 1 in the middle of a step. */
  readonly lift: number
  readonly alpha: number
}

/** This follows the hunter one step at a time, a little after the rules have moved it. */
export class HunterWalk {
  /** The hunter has left these squares since the fox last moved. */
  tracks: { readonly square: number; readonly rotation: number }[] = []
  readonly #maze: Layout
  #square: number
  #rotation = 0
  #ahead: { readonly to: number; readonly goesHome: boolean; readonly isFirst: boolean }[] = []
  #progress = 0
  #lastUpdate = 0

  constructor(maze: Layout) {
    this.#maze = maze
    this.#square = maze.den
  }

  get moving(): boolean {
    return this.#ahead.length > 0
  }

  /** Queues the steps by which the hunter has answered one move of the fox. */
  answer({ from, path, to }: NonNullable<Step['hunter']>, now: number): void {
    if (!this.moving) {
      this.#lastUpdate = now
      this.tracks = []
    }
    if (path.length === 0 && to !== from) this.#ahead.push({ to, goesHome: true, isFirst: true })
    this.#ahead.push(...path.map((square, index) => ({ to: square, goesHome: false, isFirst: index === 0 })))
  }

  jumpTo(square: number): void {
    this.#square = square
    this.#ahead = []
    this.#progress = 0
    this.tracks = []
  }

  /** Returns the present pose. The hunter hurries while it is more than one move behind. */
  update(now: number): HunterPose {
    this.#progress += ((now - this.#lastUpdate) / STEP_MS) * Math.max(1, this.#ahead.length - 1)
    this.#lastUpdate = now
    for (const { to, goesHome, isFirst } of this.#ahead.splice(0, Math.floor(this.#progress))) {
      this.#rotation = goesHome ? 0 : this.#rotationTo(to)
      const track = { square: this.#square, rotation: this.#rotation }
      if (isFirst) this.tracks = []
      if (!goesHome) this.tracks.push(track)
      this.#square = to
    }
    this.#progress = this.moving ? this.#progress % 1 : 0
    const [from, next] = [pointOf(this.#maze, this.#square), this.#ahead[0]]
    const standing = { ...from, rotation: this.#rotation, lift: 0, alpha: 1 }
    if (!next) return standing
    const to = pointOf(this.#maze, next.to)
    if (next.goesHome) return { ...standing, ...(this.#progress > 0.5 && to), alpha: Math.abs(1 - 2 * this.#progress) }
    const along = Math.min(1, this.#progress / MOVING_SHARE)
    const [x, y] = [from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along]
    return { x, y, rotation: this.#rotationTo(next.to), lift: Math.sin(along * Math.PI), alpha: 1 }
  }

  #rotationTo(square: number): number {
    const [from, to] = [pointOf(this.#maze, this.#square), pointOf(this.#maze, square)]
    return Math.atan2(from.x - to.x, to.y - from.y)
  }
}
