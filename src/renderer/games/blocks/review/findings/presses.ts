import { judgesFinesse } from '../../rules/finesse'
import { shortestPath } from '../../rules/paths'
import type { Turn } from '../turns'
import type { Finding } from './finding'

/** Each extra press has this `cost`, and a piece is mentioned `from` this many on. Both depend on the mode. */
const STAKES = {
  refused: { cost: 600, from: 1 },
  timed: { cost: 40, from: 2 },
  other: { cost: 15, from: 4 },
}
/** A player who moves a piece about for longer than this is thinking, and no more is counted. */
const MAX_EXTRA = 5

/** Finds a piece that took more presses than its place needs. A `weight` above 1 raises the cost. */
export function pressFinding(turns: readonly Turn[], index: number, weight: number): Finding | undefined {
  const { position, piece, presses, clear, halfTurns } = turns[index]!
  const isTimed = position.aim === 'lines' || position.aim === 'dig'
  const usualStakes = isTimed ? STAKES.timed : STAKES.other
  const stakes = clear ? usualStakes : STAKES.refused
  if (presses < stakes.from || !judgesFinesse(position.ruleSet) || (clear && clear.spin !== 'none')) return undefined
  const extra = presses - (shortestPath(position.well, piece, halfTurns)?.length ?? presses)
  if (extra < stakes.from) return undefined
  const plan = [{ useHold: piece.type !== position.types[0], target: piece, spin: 'none' as const }]
  const cost = stakes.cost * Math.max(1, weight) * (clear ? Math.min(extra, MAX_EXTRA) : 2 - 1 / extra)
  return { kind: 'wasted-presses', index, cost, serious: !clear, plan }
}
