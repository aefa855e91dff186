import { timeInBreaks } from '../rules/computer-match-state'
import { judgesFinesse } from '../rules/finesse'
import type { State } from '../rules/state'

const rate = (total: number, over: number): number => (over > 0 ? total / over : 0)

/** These are a run's figures so far. One that means nothing under the run's rules is missing. */
interface Rates {
  readonly piecesPerSecond: number
  readonly pressesPerPiece: number
  readonly attackPerMinute: number
  readonly faults?: number
  /** This is the percentage of the lines that were cleared four at once. */
  readonly quadShare?: number
}

export function ratesOf(state: Readonly<State>): Rates {
  const { ruleSet, stats, placed, attack, lines, clears, piecePresses, over, won, wait } = state
  const time = state.time - timeInBreaks(state)
  // The presses on a piece that is still falling belong to no placed piece yet.
  const presses = stats.presses - (over || won || wait ? 0 : piecePresses)
  const quadLines = 4 * (clears.quad ?? 0)
  return {
    piecesPerSecond: rate(placed, time / 1000),
    pressesPerPiece: rate(presses, placed),
    attackPerMinute: rate(attack, time / 60_000),
    faults: judgesFinesse(ruleSet) ? stats.faults : undefined,
    quadShare: ruleSet.scoring === 'retro' ? Math.round(rate(100 * quadLines, lines)) : undefined,
  }
}
