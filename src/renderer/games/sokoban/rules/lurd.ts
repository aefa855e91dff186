import type { Direction } from '#engine/rules/grid'

const LETTERS: Readonly<Record<string, Direction>> = { l: 'left', u: 'up', r: 'right', d: 'down' }

/** The steps of a move list. Its capitals only say which of them push. */
export function readMoves(moves: string): Direction[] {
  return Array.from(moves.toLowerCase()).flatMap((letter) => LETTERS[letter] ?? [])
}
