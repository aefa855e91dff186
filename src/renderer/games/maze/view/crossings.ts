import type { Direction } from '#engine/rules/grid'
import { isBridge, MARKS, type Layout } from '../rules/maze'
import type { MazeState, Step } from '../rules/puzzle'

/** Returns whether a fox with this heading goes under a square, and not over it. */
export const goesUnder = ({ tiles }: Layout, square: number, heading: Direction): boolean =>
  tiles[square] === MARKS.bridges[heading === 'left' || heading === 'right' ? 1 : 0]

/** The rules remember that a bridge was crossed, and this remembers whether that was over it or under it. */
export class Crossings {
  readonly over = new Set<number>()
  readonly under = new Set<number>()

  add(maze: Layout, { path, direction }: Step): void {
    for (const square of path)
      if (isBridge(maze.tiles[square])) (goesUnder(maze, square, direction) ? this.under : this.over).add(square)
  }

  /** Adds every step in a run's past. */
  addPast({ board, past }: Readonly<MazeState>): void {
    for (const change of past) for (const step of 'steps' in change ? change.steps : []) this.add(board, step)
  }
}
