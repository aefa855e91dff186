import { goesUnder, isBridge, type Layout } from '../rules/maze'
import type { MazeState, Step } from '../rules/puzzle'

/** The rules remember that a bridge was crossed, and this remembers whether that was over it or under it. */
export class Crossings {
  readonly over = new Set<number>()
  readonly under = new Set<number>()

  add(maze: Layout, { path, direction }: Step): void {
    for (const square of path) {
      if (goesUnder(maze, square, direction)) this.under.add(square)
      else if (isBridge(maze.tiles[square])) this.over.add(square)
    }
  }

  /** Adds every step in a run's past. */
  addPast({ board, past }: Readonly<MazeState>): void {
    for (const change of past) for (const step of 'steps' in change ? change.steps : []) this.add(board, step)
  }
}
