import { distancesFrom, type Size } from '#engine/rules/grid'

export interface Maze extends Size {
  readonly walls: readonly boolean[]
  readonly start: number
  readonly finish: number
  /** The fewest moves that win. */
  readonly shortest: number
}

/** Reads rows of `W`, `S`, `F` and spaces. Throws unless the finish can be reached; other floor may be sealed off. */
export function readMaze(rows: readonly string[]): Maze {
  const size = { width: Math.max(0, ...rows.map((row) => row.length)), height: rows.length }
  const tiles = rows.map((row) => row.padEnd(size.width)).join('')
  const [start, finish] = [tiles.indexOf('S'), tiles.indexOf('F')]
  if (start === -1 || finish === -1) throw new Error('A maze needs a start and a finish')
  const walls = Array.from(tiles, (tile) => tile === 'W')
  const shortest = distancesFrom(size, start, (square) => !walls[square])[finish]!
  if (shortest === -1) throw new Error('The finish cannot be reached')
  return { ...size, walls, start, finish, shortest }
}
