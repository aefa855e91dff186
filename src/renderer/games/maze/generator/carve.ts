import type { Size } from '#engine/rules/grid'
import { takeRandom, unionFind, type MazeAlgorithm, type RandomInt } from './algorithms'
import { LAND, OUTSIDE } from './outlines'

/** One bridge is tried for every this many cells that could have one. */
const CELLS_PER_BRIDGE = 10

/** Picks the cells where two paths cross. Each has plain land all round it, so the rest stay connected. */
export function pickCrossings({ width }: Size, ground: Uint8Array, randomInt: RandomInt): Set<number> {
  const block = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1])
  const inland = [...ground.keys()].filter(
    (cell) => cell % width > 0 && cell % width < width - 1 && block.every((step) => ground[cell + step] === LAND),
  )
  const crossings = new Set<number>()
  for (let tries = Math.ceil(inland.length / CELLS_PER_BRIDGE); tries > 0; tries--) {
    const cell = takeRandom(inland, randomInt)
    if (!block.some((step) => crossings.has(cell + step))) crossings.add(cell)
  }
  return crossings
}

/**
 * Fits any algorithm to an outline and its crossings, and still makes a perfect maze. The algorithm runs on the whole
 * rectangle. Its passages stay where they are inside and close no loop, and random ones then join the pieces.
 */
export function fittedToOutline(
  algorithm: MazeAlgorithm,
  ground: Uint8Array,
  crossings: ReadonlySet<number>,
): MazeAlgorithm {
  return (cells, randomInt, join) => {
    const { width } = cells
    const { root, unite } = unionFind(ground.length)
    const isFree = (cell: number): boolean => (ground[cell] ?? OUTSIDE) !== OUTSIDE && !crossings.has(cell)
    const isApart = (from: number, to: number): boolean => root(from) !== root(to) && isFree(from) && isFree(to)
    function offer(from: number, to: number): void {
      if (isApart(from, to) && unite(from, to)) join(from, to)
    }
    for (const cell of crossings) {
      for (const step of [1, width]) {
        unite(cell - step, cell + step)
        join(cell - step, cell)
        join(cell, cell + step)
      }
    }
    algorithm(cells, randomInt, offer)

    // The wall to the right of a cell is numbered `2 * cell`, and the wall below it is the next number.
    const walls: number[] = []
    for (let cell = 0; cell < ground.length; cell++) {
      if (cell % width < width - 1 && isApart(cell, cell + 1)) walls.push(2 * cell)
      if (cell + width < ground.length && isApart(cell, cell + width)) walls.push(2 * cell + 1)
    }
    while (walls.length > 0) {
      const wall = takeRandom(walls, randomInt)
      offer(wall >> 1, (wall >> 1) + (wall & 1 ? width : 1))
    }
  }
}
