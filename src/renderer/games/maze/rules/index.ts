import * as v from 'valibot'
import { neighbour, type Direction } from '#engine/rules/grid'
import { puzzleRules, type PuzzleEvent, type PuzzleState } from '#engine/rules/puzzle'
import { readMaze, type Maze } from './maze'

export interface Setup {
  readonly rows: readonly string[]
}

export interface Position {
  square: number
  moves: number
}

export interface Step {
  readonly direction: Direction
  readonly from: number
  readonly to: number
}

export type State = PuzzleState<Maze, Position, Step>
export type Event = PuzzleEvent<Step>

export const rules = puzzleRules<Setup, Maze, Position, Step>({
  version: 1,
  setup: v.object({ rows: v.array(v.string()) }),
  board: ({ rows }) => readMaze(rows),
  start: ({ start }) => ({ square: start, moves: 0 }),
  plan(maze, { square }, direction) {
    const to = neighbour(maze, square, direction)
    return to === undefined || maze.walls[to] ? undefined : { direction, from: square, to }
  },
  play(position, { to }) {
    position.square = to
    position.moves++
  },
  takeBack(position, { from }) {
    position.square = from
    position.moves--
  },
  isSolved: ({ finish }, { square }) => square === finish,
  values: ({ shortest }, { moves }) => ({ moves, shortest }),
})
