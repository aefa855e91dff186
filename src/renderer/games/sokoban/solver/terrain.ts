import type { Hauler } from './hauler'
import { reverseOf, type Maze, type Motion } from './maze'

/** Beyond this many pairs of a target and a square, nothing is worked out target by target. */
const MOST_PAIRS = 400_000

export const isVast = ({ goals, size }: Maze): boolean => goals.length * size > MOST_PAIRS

/** Where a lone box can go, among the walls and any boxes that will never move. */
export interface Terrain {
  /** 1 for each stance from which it can reach a target. */
  readonly live: Uint8Array
  /** For each square, the fewest pushes or pulls to a target. */
  readonly distances: Uint16Array
}

export const FAR = 0xffff

/** For the floor that the hauler has surveyed. */
export function terrainOf(maze: Maze, hauler: Hauler, targets: readonly number[], motion: Motion): Terrain {
  const live = maze.budget.array(Uint8Array, 4 * maze.size)
  const distances = maze.budget.array(Uint16Array, maze.size).fill(FAR)
  hauler.haulFrom(targets, reverseOf(motion))
  for (let index = hauler.count - 1; index >= 0; index--) {
    const square = hauler.stances[index]! >> 2
    distances[square] = Math.min(hauler.distances[index]!, FAR - 1)
    for (let side = 0; side < 4; side++) live[4 * square + side] = (hauler.sidesAt(square) >> side) & 1
  }
  for (const target of targets) distances[target] = 0
  return { live, distances }
}

export const wordsFor = (targets: number): number => (targets + 31) >> 5

/** For each stance, a bit for each target that can be reached from it, over the floor that the hauler has surveyed. */
export function reachOf(maze: Maze, hauler: Hauler, targets: readonly number[], motion: Motion): Int32Array {
  const words = wordsFor(targets.length)
  const reach = maze.budget.array(Int32Array, 4 * maze.size * words)
  targets.forEach((target, number) => {
    const [word, bit] = [number >> 5, 1 << (number & 31)]
    hauler.haulFrom([target], reverseOf(motion))
    for (let index = 0; index < hauler.count; index++) {
      const square = hauler.stances[index]! >> 2
      const sides = hauler.sidesAt(square)
      for (let side = 0; side < 4; side++) if (sides & (1 << side)) reach[(4 * square + side) * words + word]! |= bit
    }
    for (let side = 0; side < 4; side++) reach[(4 * target + side) * words + word]! |= bit
  })
  return reach
}
