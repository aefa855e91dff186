import { between, type Random } from '#engine/rules/random'
import type { Board } from './board'
import { survivesTopOut, type ModeHooks } from './moves'
import type { RuleSet } from './rule-set'
import { attackOf, type Clear } from './scoring'
import { COLUMNS, EMPTY, isEmpty, type Well } from './well'

export const GARBAGE = 'G'

/** A dig shows this many of its rows at a time. */
export const DIG_ROWS_IN_VIEW = 10

export const garbageRowsIn = (well: Well): number => well.filter((row) => row.includes(GARBAGE)).length

/** Pushes the stack up by `rows` garbage rows. They share one hole, which is never under the previous hole. */
export function raiseGarbage(board: Board, rows: number, holeRandom: Random, hooks: ModeHooks): void {
  const bottomRow = board.well.at(-1)!
  const hole = bottomRow.includes(GARBAGE)
    ? (bottomRow.indexOf(EMPTY) + between(holeRandom, 1, COLUMNS - 1)) % COLUMNS
    : between(holeRandom, 0, COLUMNS - 1)
  const row = GARBAGE.repeat(hole) + EMPTY + GARBAGE.repeat(COLUMNS - 1 - hole)
  const raised = [...board.well, ...Array<string>(rows).fill(row)]
  board.well = raised.slice(rows)
  hooks.emit({ type: 'garbage-rose', rows })
  if (!isEmpty(raised.slice(0, rows))) survivesTopOut(board, hooks)
}

/** Returns whether a rule set with rising garbage queues a row as the piece of this number locks. */
export const queuesRowAt = ({ garbage: { piecesPerRow } }: RuleSet, piece: number): boolean =>
  piecesPerRow > 0 && piece % piecesPerRow === 0

export const rowsIn = (batches: readonly number[]): number => batches.reduce((sum, rows) => sum + rows, 0)

/** Takes lines off the incoming garbage, oldest first, and returns those that are left over. */
export function cancelGarbage(board: Board, lines: number): number {
  let left = lines
  board.incoming = board.incoming.flatMap((rows) => {
    const cancelled = Math.min(rows, left)
    left -= cancelled
    return rows > cancelled ? [rows - cancelled] : []
  })
  return left
}

/**
 * Cancels incoming garbage with the clear's attack, and returns the lines that are left to send. If the lock cleared
 * nothing, the incoming garbage rises.
 */
export function exchangeGarbage(board: Board, clear: Clear, holeRandom: Random, hooks: ModeHooks): number {
  const attack = cancelGarbage(board, attackOf(clear))
  if (clear.lines === 0)
    for (const rows of board.incoming.splice(0)) if (!board.over) raiseGarbage(board, rows, holeRandom, hooks)
  return attack
}
