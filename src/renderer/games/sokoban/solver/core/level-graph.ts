import { DIRECTIONS, neighbour } from '#engine/rules/grid'
import { isOpen, type Board } from '../../rules/board'
import type { Motion } from '../../rules/routes'
import { scramble } from '../../rules/scramble'
import type { Budget } from '../budget'

export interface GraphPosition {
  readonly boxes: readonly number[]
  readonly keeper: number
}

/**
 * A level graph numbers a level's open squares from 1. Square 0 stands for every wall.
 *
 * `4 * square + side` is called a link. Where the square holds a box and the keeper stands on that side of it, the same
 * number is called a box side: `boxSide >> 2` is the box's square, and `next[boxSide]` is the keeper's.
 */
export interface LevelGraph {
  readonly size: number
  /**
   * A square's neighbour is at `4 * square + side`, with sides in the order of `DIRECTIONS`. `side ^ 2` is the opposite
   * side.
   */
  readonly next: Uint16Array
  readonly goals: readonly number[]
  readonly isGoal: Uint8Array
  /** These hold where each square is on the board. */
  readonly columns: Uint8Array
  readonly rows: Uint8Array
  readonly start: GraphPosition
  /** Each square has a random number, with which positions are hashed. */
  readonly keys: Int32Array
  readonly budget: Budget
}

/** A search goes forward from the start by pushes, or backward from the solved board by pulls. */
export type { Motion }

export const reverseOf = (motion: Motion): Motion => (motion === 'push' ? 'pull' : 'push')

/** Returns the squares to which a search with this motion is taking the boxes. */
export const targetsOf = (graph: LevelGraph, motion: Motion): readonly number[] =>
  motion === 'push' ? graph.goals : graph.start.boxes

/** Returns an array with a 1 for each of the squares. */
export function maskOf({ size, budget }: Pick<LevelGraph, 'size' | 'budget'>, squares: readonly number[]): Uint8Array {
  const mask = budget.array(Uint8Array, size)
  for (const square of squares) mask[square] = 1
  return mask
}

export const stepsApart = ({ columns, rows }: LevelGraph, one: number, other: number): number =>
  Math.abs(columns[one]! - columns[other]!) + Math.abs(rows[one]! - rows[other]!)

export function graphOf(board: Board, budget: Budget): LevelGraph {
  const numbers = budget.array(Uint16Array, board.ground.length)
  let size = 1
  for (let place = 0; place < numbers.length; place++) if (isOpen(board, place)) numbers[place] = size++
  const next = budget.array(Uint16Array, 4 * size)
  const [columns, rows] = [budget.array(Uint8Array, size), budget.array(Uint8Array, size)]
  const goals: number[] = []
  numbers.forEach((square, place) => {
    if (square === 0) return
    columns[square] = place % board.width
    rows[square] = Math.floor(place / board.width)
    if (board.ground[place] === 'goal') goals.push(square)
    for (let side = 0; side < 4; side++) {
      const other = neighbour(board, place, DIRECTIONS[side]!)
      if (other !== undefined) next[4 * square + side] = numbers[other]!
    }
  })
  const keys = budget.array(Int32Array, size)
  for (let square = 0; square < size; square++) keys[square] = scramble(square)
  const start = { boxes: board.boxes.map((place) => numbers[place]!), keeper: numbers[board.keeper]! }
  return { size, next, goals, isGoal: maskOf({ size, budget }, goals), columns, rows, start, keys, budget }
}
