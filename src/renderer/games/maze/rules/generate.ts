import { DIRECTIONS, distancesFrom, neighbour, pointOf, type Size } from '#engine/rules/grid'
import { between, chance, pick, type Random } from '#engine/rules/random'
import type { Maze } from './maze'

/** Always going on from the newest cell gives long corridors and few choices. This often, it branches off instead. */
const BRANCH_PERCENT = 12

/** A perfect maze of so many cells, by the growing-tree method, entered on the left and left on the right. */
export function generateMaze(cells: Size, random: Random): string[] {
  const tiles = Array.from({ length: 2 * cells.height + 1 }, () => Array<string>(2 * cells.width + 1).fill('W'))
  /** Opens the tile halfway between two cells, or a cell's own tile. */
  function open(from: number, to: number): void {
    const [a, b] = [pointOf(cells, from), pointOf(cells, to)]
    tiles[a.y + b.y + 1]![a.x + b.x + 1] = ' '
  }

  const growing = [between(random, 0, cells.width * cells.height - 1)]
  const visited = new Set(growing)
  while (growing.length > 0) {
    const index = chance(random, BRANCH_PERCENT) ? between(random, 0, growing.length - 1) : growing.length - 1
    const cell = growing[index]!
    open(cell, cell)
    const fresh = DIRECTIONS.flatMap((way) => neighbour(cells, cell, way) ?? []).filter((next) => !visited.has(next))
    if (fresh.length === 0) {
      growing.splice(index, 1)
      continue
    }
    const next = pick(random, fresh)
    open(cell, next)
    visited.add(next)
    growing.push(next)
  }

  const anyRow = (): string[] => tiles[2 * between(random, 0, cells.height - 1) + 1]!
  anyRow()[0] = 'S'
  anyRow()[2 * cells.width] = 'F'
  return tiles.map((row) => row.join(''))
}

/** Size alone does not make a maze hard. This is its shortest way, with each fork on it worth four more moves. */
export function grade(maze: Maze): number {
  const isOpen = (square: number | undefined): boolean => square !== undefined && !maze.walls[square]
  const [fromStart, toFinish] = [distancesFrom(maze, maze.start, isOpen), distancesFrom(maze, maze.finish, isOpen)]
  const forks = maze.walls.filter((_, square) => {
    const onTheWay = fromStart[square]! + toFinish[square]! === maze.shortest
    return onTheWay && DIRECTIONS.filter((way) => isOpen(neighbour(maze, square, way))).length > 2
  })
  return maze.shortest + 4 * forks.length
}
