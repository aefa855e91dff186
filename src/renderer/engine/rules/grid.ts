export interface Point {
  readonly x: number
  readonly y: number
}

export interface Size {
  readonly width: number
  readonly height: number
}

export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const
export type Direction = (typeof DIRECTIONS)[number]

export const OFFSETS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
}

export const isDirection = (text: string): text is Direction => Object.hasOwn(OFFSETS, text)

/** Squares are numbered row by row from the top left. */
export const pointOf = (grid: Size, square: number): Point => ({
  x: square % grid.width,
  y: Math.floor(square / grid.width),
})

/** Returns the next square in a direction, unless that is off the grid. */
export function neighbour(grid: Size, square: number, direction: Direction): number | undefined {
  const x = (square % grid.width) + OFFSETS[direction].x
  const y = Math.floor(square / grid.width) + OFFSETS[direction].y
  return x < 0 || y < 0 || x >= grid.width || y >= grid.height ? undefined : y * grid.width + x
}

/** Returns the fewest steps from `start` to each square, or -1 where there is no way. */
export function distancesFrom(grid: Size, start: number, isOpen: (square: number) => boolean): Int32Array {
  const distances = new Int32Array(grid.width * grid.height).fill(-1)
  distances[start] = 0
  const queue = [start]
  for (const square of queue) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(grid, square, direction)
      if (next === undefined || distances[next] !== -1 || !isOpen(next)) continue
      distances[next] = distances[square]! + 1
      queue.push(next)
    }
  }
  return distances
}

/** Returns a shortest path between two squares. The search stops at the goal, so a short path is quick on any grid. */
export function shortestWay(
  grid: Size,
  from: number,
  to: number,
  isOpen: (square: number) => boolean,
): Direction[] | undefined {
  const cameFrom = new Map<number, readonly [square: number, direction: Direction] | undefined>([[from, undefined]])
  for (const square of cameFrom.keys()) {
    if (square === to) {
      const way: Direction[] = []
      for (let link = cameFrom.get(to); link; link = cameFrom.get(link[0])) way.push(link[1])
      return way.reverse()
    }
    for (const direction of DIRECTIONS) {
      const next = neighbour(grid, square, direction)
      if (next !== undefined && !cameFrom.has(next) && isOpen(next)) cameFrom.set(next, [square, direction])
    }
  }
  return undefined
}
