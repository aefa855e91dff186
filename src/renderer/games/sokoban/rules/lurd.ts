import type { Direction } from '#engine/rules/grid'
import { sokoban, type Position, type Step } from '.'
import type { Board } from './board'

const LETTERS: Readonly<Record<string, Direction>> = { l: 'left', u: 'up', r: 'right', d: 'down' }

/** Returns the directions of a move list. Capitals only say which moves push, and are ignored. */
export function readMoves(moves: string): Direction[] {
  return Array.from(moves.toLowerCase()).flatMap((letter) => LETTERS[letter] ?? [])
}

/** A move that takes a box with it has a capital. */
export const letterOf = (direction: Direction, movesBox = false): string =>
  movesBox ? direction.charAt(0).toUpperCase() : direction.charAt(0)

export const writeMoves = (steps: readonly Step[]): string =>
  steps.map(({ direction, push, pull }) => letterOf(direction, (push ?? pull) !== undefined)).join('')

export const writeWalk = (way: readonly Direction[]): string => way.map((direction) => letterOf(direction)).join('')

export const pushesIn = (moves: string): number => moves.replaceAll(/[a-z]/g, '').length

/** Plays a list as far as it is legal, or until it wins, and leaves the position as it was. */
export function simulateMoves(board: Board, position: Position, moves: string): { steps: Step[]; solves: boolean } {
  const steps: Step[] = []
  for (const letter of moves) {
    const direction = LETTERS[letter.toLowerCase()]
    const step = direction && sokoban.plan(board, position, direction)
    if (!step) break
    sokoban.play(position, step)
    steps.push(step)
    if (sokoban.isSolved(board, position)) break
  }
  const solves = sokoban.isSolved(board, position)
  for (const step of steps.toReversed()) sokoban.takeBack(position, step)
  return { steps, solves }
}

/** Returns the moves as far as the win, with their capitals put right, or undefined if they do not solve the level. */
export function verifySolution(board: Board, moves: string): string | undefined {
  const { steps, solves } = simulateMoves(board, sokoban.start(board), moves)
  return solves ? writeMoves(steps) : undefined
}
