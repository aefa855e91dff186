import { DIRECTIONS, neighbour, pointOf } from '#engine/rules/grid'
import type { Fog } from '../art/fog'
import { isBridge, isSolid, MARKS } from '../rules/maze'
import type { Maze } from '../rules/puzzle'

/** The torch reaches this many steps, round corners too. */
export const TORCH_RANGE = 4
/** Daylight reaches this many squares each way, which is about what a scrolling view shows. */
const DAYLIGHT_RANGE = 9

/** Tracks which squares can be seen now, and which have ever been seen. */
export class Visibility {
  /** This maps each square that the torch lights to its distance in steps. */
  lit = new Map<number, number>()
  readonly seen: Uint8Array
  /** This is called with each square when it is first seen. */
  onSeen?: (square: number) => void
  readonly #maze: Maze
  readonly #lookedFrom = new Set<number>()

  constructor(maze: Maze, visited: Iterable<number>) {
    this.#maze = maze
    this.seen = new Uint8Array(maze.tiles.length)
    this.catchUp(visited)
  }

  /** Looks from each square that was walked while no scene was following the fox. */
  catchUp(visited: Iterable<number>): void {
    for (const square of visited) if (!this.#lookedFrom.has(square)) this.lookFrom(square)
  }

  lookFrom(square: number): void {
    const maze = this.#maze
    this.#lookedFrom.add(square)
    if (!maze.dark) return this.#seeAround(square, DAYLIGHT_RANGE, (each) => this.#see(each))
    const steps = new Map([[square, 0]])
    this.lit = new Map()
    for (const [open, distance] of steps) {
      this.#light(open, distance)
      for (const direction of distance < TORCH_RANGE ? DIRECTIONS : []) {
        // The light goes straight over or under a bridge, as the fox does, and does not turn there.
        let next = neighbour(maze, open, direction)
        while (next !== undefined && isBridge(maze.tiles[next])) {
          this.#light(next, distance + 1)
          next = neighbour(maze, next, direction)
        }
        if (next !== undefined && !isSolid(maze.tiles[next]) && !steps.has(next)) steps.set(next, distance + 1)
      }
    }
  }

  /** Returns the fog on a square of a dark maze. The outside never has any, because it is part of the scenery. */
  fogAt(square: number): Fog | undefined {
    if (this.#maze.tiles[square] === MARKS.outside) return undefined
    if (!this.seen[square]) return 'unseen'
    const distance = this.lit.get(square)
    if (distance === undefined) return 'remembered'
    return distance === TORCH_RANGE ? 'dusk' : undefined
  }

  /** Lights a square, and all that is solid round it. */
  #light(square: number, distance: number): void {
    this.#seeAround(square, 1, (each) => {
      if (this.lit.has(each) || (each !== square && !isSolid(this.#maze.tiles[each]))) return
      this.lit.set(each, distance)
      this.#see(each)
    })
  }

  #seeAround(square: number, reach: number, see: (square: number) => void): void {
    const [{ width, height }, middle] = [this.#maze, pointOf(this.#maze, square)]
    for (let y = Math.max(0, middle.y - reach); y <= Math.min(height - 1, middle.y + reach); y++) {
      for (let x = Math.max(0, middle.x - reach); x <= Math.min(width - 1, middle.x + reach); x++) see(y * width + x)
    }
  }

  #see(square: number): void {
    if (!this.seen[square]) this.onSeen?.(square)
    this.seen[square] = 1
  }
}
