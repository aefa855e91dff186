import { between, type Random } from '#engine/rules/random'
import { survives, type ModeHooks } from './moves'
import { attackOf, type Clear } from './scoring'
import type { Board } from './state'
import { COLUMNS, EMPTY, isClear, type Well } from './well'

export const RUBBLE = 'G'

export const rubbleIn = (well: Well): number => well.filter((row) => row.includes(RUBBLE)).length

/** Pushes the stack up by so many rows with one hole through them all, never under the last hole. */
export function raise(board: Board, rows: number, holes: Random, hooks: ModeHooks): void {
  const last = board.well.at(-1)!.includes(RUBBLE) ? board.well.at(-1)!.indexOf(EMPTY) : -1
  const hole = last === -1 ? between(holes, 0, COLUMNS - 1) : (last + between(holes, 1, COLUMNS - 1)) % COLUMNS
  const row = RUBBLE.repeat(hole) + EMPTY + RUBBLE.repeat(COLUMNS - 1 - hole)
  const raised = [...board.well, ...Array<string>(rows).fill(row)]
  board.well = raised.slice(rows)
  hooks.emit({ type: 'rubble-rose', rows })
  if (!isClear(raised.slice(0, rows))) survives(board, hooks)
}

/** An attack cancels waiting rubble first. What waits rises after a lock that clears nothing. Returns the lines sent. */
export function exchange(board: Board, clear: Clear, holes: Random, hooks: ModeHooks): number {
  let attack = attackOf(clear)
  board.incoming = board.incoming.flatMap((rows) => {
    const cancelled = Math.min(rows, attack)
    attack -= cancelled
    return rows > cancelled ? [rows - cancelled] : []
  })
  if (clear.lines === 0) for (const rows of board.incoming.splice(0)) if (!board.over) raise(board, rows, holes, hooks)
  return attack
}
