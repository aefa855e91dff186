// Released seeds depend on each random number that these algorithms draw, and on the order.
import type { Size } from '#engine/rules/grid'

/** Returns a whole number from 0 up to, but not including, `limit`. */
export type RandomInt = (limit: number) => number

/** Cells are numbered row by row. Each algorithm joins them into a perfect maze, a neighbouring pair at a time. */
export type MazeAlgorithm = (cells: Size, randomInt: RandomInt, join: (from: number, to: number) => void) => void

function neighbours({ width, height }: Size, cell: number): number[] {
  const found: number[] = []
  if (cell >= width) found.push(cell - width)
  if (cell % width < width - 1) found.push(cell + 1)
  if (cell < width * (height - 1)) found.push(cell + width)
  if (cell % width > 0) found.push(cell - 1)
  return found
}

/** Removes and returns a random item, without keeping the order of the rest. */
export function takeRandom(items: number[], randomInt: RandomInt): number {
  const at = randomInt(items.length)
  const item = items[at]!
  items[at] = items.at(-1)!
  items.pop()
  return item
}

/** Tracks which of `count` cells are joined. Joined cells have the same `root`. */
export function unionFind(count: number): { root: (cell: number) => number; unite: (a: number, b: number) => boolean } {
  const parents = Int32Array.from({ length: count }, (_, cell) => cell)
  function root(cell: number): number {
    let top = cell
    while (parents[top] !== top) {
      parents[top] = parents[parents[top]!]!
      top = parents[top]!
    }
    return top
  }
  /** Joins two cells unless a way between them exists already. Returns whether it did. */
  function unite(a: number, b: number): boolean {
    const [rootOfA, rootOfB] = [root(a), root(b)]
    parents[rootOfA] = rootOfB
    return rootOfA !== rootOfB
  }
  return { root, unite }
}

/** The recursive backtracker makes long winding corridors. */
const backtracker: MazeAlgorithm = (cells, randomInt, join) => {
  const visited = new Uint8Array(cells.width * cells.height)
  const path = [randomInt(visited.length)]
  while (path.length > 0) {
    const cell = path.at(-1)!
    visited[cell] = 1
    const fresh = neighbours(cells, cell).filter((next) => !visited[next])
    if (fresh.length === 0) path.pop()
    else {
      const next = takeRandom(fresh, randomInt)
      path.push(next)
      join(cell, next)
    }
  }
}

/** Wilson's algorithm uses loop-erased random walks, so every possible maze is equally likely. */
const wilson: MazeAlgorithm = ({ width, height }, randomInt, join) => {
  const [inMaze, onward] = [new Uint8Array(width * height), new Int32Array(width * height)]
  const steps = [-width, width, -1, 1]
  // Any root will do, and walks find the middle soonest.
  inMaze[(height >> 1) * width + (width >> 1)] = 1
  for (let first = 0; first < inMaze.length; first++) {
    for (let cell = first; !inMaze[cell];) {
      const [direction, x] = [randomInt(4), cell % width]
      const next = cell + steps[direction]!
      const offTheSide = (direction === 2 && x === 0) || (direction === 3 && x === width - 1)
      if (offTheSide || next < 0 || next >= inMaze.length) continue
      onward[cell] = next
      cell = next
    }
    for (let cell = first; !inMaze[cell]; cell = onward[cell]!) {
      inMaze[cell] = 1
      join(cell, onward[cell]!)
    }
  }
}

/** Kruskal's algorithm opens walls in random order, wherever that makes no loop. */
const kruskal: MazeAlgorithm = ({ width, height }, randomInt, join) => {
  const { unite } = unionFind(width * height)
  // The wall to the right of a cell is numbered `2 * cell`, and the wall below it is the next number.
  const walls: number[] = []
  for (let cell = 0; cell < width * height; cell++) {
    if (cell % width < width - 1) walls.push(2 * cell)
    if (cell < width * (height - 1)) walls.push(2 * cell + 1)
  }
  while (walls.length > 0) {
    const wall = takeRandom(walls, randomInt)
    const other = (wall >> 1) + (wall & 1 ? width : 1)
    if (unite(wall >> 1, other)) join(wall >> 1, other)
  }
}

/** Prim's algorithm grows the maze outward from its frontier, and makes many short dead ends. */
const prim: MazeAlgorithm = (cells, randomInt, join) => {
  const [OUTSIDE, FRONTIER, INSIDE] = [0, 1, 2]
  const states = new Uint8Array(cells.width * cells.height)
  for (const frontier = [randomInt(states.length)]; frontier.length > 0;) {
    const cell = takeRandom(frontier, randomInt)
    const around = neighbours(cells, cell)
    const inside = around.filter((next) => states[next] === INSIDE)
    if (inside.length > 0) join(takeRandom(inside, randomInt), cell)
    states[cell] = INSIDE
    for (const next of around) {
      if (states[next] !== OUTSIDE) continue
      states[next] = FRONTIER
      frontier.push(next)
    }
  }
}

/** Eller's algorithm works a row at a time, and opens at least one way down from each of the row's groups. */
const eller: MazeAlgorithm = ({ width, height }, randomInt, join) => {
  const { root, unite } = unionFind(width * height)
  for (let y = 0; y < height; y++) {
    const last = y === height - 1
    for (let cell = y * width; cell < (y + 1) * width - 1; cell++)
      if ((last || randomInt(2)) && unite(cell, cell + 1)) join(cell, cell + 1)
    const groups = new Map<number, number[]>()
    for (let cell = y * width; cell < (y + 1) * width && !last; cell++) {
      const group = groups.get(root(cell)) ?? []
      group.push(cell)
      groups.set(root(cell), group)
    }
    for (const group of groups.values()) {
      const certain = takeRandom(group, randomInt)
      for (const cell of [certain, ...group.filter(() => randomInt(3) === 0)])
        if (unite(cell + width, cell)) join(cell, cell + width)
    }
  }
}

/** Recursive division splits each chamber in two, and leaves one gap in the wall between. */
const division: MazeAlgorithm = (cells, randomInt, join) => {
  const chambers = [{ x: 0, y: 0, width: cells.width, height: cells.height }]
  while (chambers.length > 0) {
    const { x, y, width, height } = chambers.pop()!
    if (width === 1 && height === 1) continue
    if (width > height || (width === height && randomInt(2))) {
      const left = 1 + randomInt(width - 1)
      const door = (y + randomInt(height)) * cells.width + x + left
      join(door - 1, door)
      chambers.push({ x: x + left, y, width: width - left, height }, { x, y, width: left, height })
    } else {
      const top = 1 + randomInt(height - 1)
      const door = (y + top) * cells.width + x + randomInt(width)
      join(door - cells.width, door)
      chambers.push({ x, y: y + top, width, height: height - top }, { x, y, width, height: top })
    }
  }
}

export const ALGORITHMS = { backtracker, wilson, kruskal, prim, eller, division }
export type AlgorithmName = keyof typeof ALGORITHMS
export const ALGORITHM_NAMES = Object.keys(ALGORITHMS) as AlgorithmName[]
