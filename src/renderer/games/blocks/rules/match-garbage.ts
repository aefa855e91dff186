import { cancelGarbage, raiseGarbage, rowsIn } from './garbage'
import type { Contestant } from './match-state'
import type { ModeHooks } from './moves'
import { attackOf, type Clear } from './scoring'
import { ROWS } from './well'

/** Garbage can be cancelled at once, but waits this long before it can rise, so that it is always seen coming. */
export const GARBAGE_DELAY_MS = 500
/** No more than this rises after one piece. The rest waits, and can still be cancelled. */
export const MAX_RISE = 8

/** Queues the player's share of some garbage, and returns how many rows that is. */
export function queueGarbage(contestant: Contestant, lines: number): number {
  const { board, handicaps } = contestant
  const hundredths = lines * handicaps.garbageTaken + contestant.garbageRemainder
  const rows = Math.min(ROWS, Math.floor(hundredths / 100))
  contestant.garbageRemainder = hundredths % 100
  if (rows === 0) return 0
  board.incoming.push(rows)
  contestant.garbageReadyAt = [...delayedBatches(contestant), board.time + GARBAGE_DELAY_MS]
  return rows
}

const delayedBatches = ({ board, garbageReadyAt }: Readonly<Contestant>): number[] =>
  garbageReadyAt.filter((time) => time > board.time)

/** Returns the incoming rows that have waited long enough to rise. */
export function readyRows(contestant: Readonly<Contestant>): number {
  const { incoming } = contestant.board
  return rowsIn(incoming.slice(0, Math.max(0, incoming.length - delayedBatches(contestant).length)))
}

/** Cancels garbage with a clear's attack and sends the rest. Returns the rows that were cancelled. */
export function attackWith(contestant: Contestant, clear: Clear): number {
  const attack = attackOf(clear)
  const left = cancelGarbage(contestant.board, attack)
  contestant.outgoing += left
  return attack - left
}

/** Returns the rows that would rise if a piece locked now and cleared nothing. */
export const risingRows = (contestant: Readonly<Contestant>): number => Math.min(MAX_RISE, readyRows(contestant))

export function raiseReadyGarbage(contestant: Contestant, hooks: ModeHooks): void {
  const { board, holeRandom } = contestant
  let left = risingRows(contestant)
  while (left > 0 && !board.over) {
    const rows = Math.min(left, board.incoming[0]!)
    left -= rows
    cancelGarbage(board, rows)
    raiseGarbage(board, rows, holeRandom, hooks)
  }
}
