import type { Board } from '../../rules/board'
import type { RuleSet } from '../../rules/rule-set'
import { COLUMNS, EMPTY, type Well } from '../../rules/well'

/** The rows are gone after this share of the clear delay, so that the stack hangs for a moment before it falls. */
const WIPE_SHARE = 0.8

/** Returns how long a rule set takes to wipe its full rows. */
export const wipeMs = ({ frameRules }: RuleSet): number => (WIPE_SHARE * (frameRules?.clear.frames ?? 0) * 1000) / 60

/**
 * Returns the well to draw. During a clear delay its full rows are still there, and are wiped from the middle out.
 * With reduced motion they are empty at once.
 */
export function shownWell({ well, wait, counts }: Pick<Board, 'well' | 'wait' | 'counts'>, isCalm = false): Well {
  if (wait?.reason !== 'clear') return well
  const progress = isCalm ? 1 : (counts.frame - wait.from) / (WIPE_SHARE * (wait.until - wait.from))
  const gone = Math.ceil((progress * COLUMNS) / 2)
  const wipe = (row: string): string =>
    row.replace(/./g, (letter, x: number) => (Math.abs(x + 0.5 - COLUMNS / 2) < gone ? EMPTY : letter))
  return wait.before.map((row, y) => (wait.rows.includes(y) ? wipe(row) : row))
}
