import { range } from '#engine/mode'
import { newRun } from '#engine/testing/runs'
import { playOut } from '../../src/renderer/games/blocks/bot/match'
import { decide } from '../../src/renderer/games/blocks/bot/search'
import { STRENGTHS, STRONGEST } from '../../src/renderer/games/blocks/bot/strengths'
import { rules } from '../../src/renderer/games/blocks/rules'
import { relativeToSort, median, type Reporter } from './measure'

const PIECES = 5000
const MAX_GAME_MS = 30 * 60_000

export default function bot(report: Reporter): void {
  const times: number[] = []
  const timedDecide: typeof decide = (sight, effort) => {
    const start = performance.now()
    const decision = decide(sight, effort)
    times.push(performance.now() - start)
    return decision
  }
  // The bot plays versus with no opponent, since that is the one endless mode at a steady speed that can be lost.
  const boards = range(1, 10).map((seed) => {
    const run = newRun(rules, { mode: 'versus', strength: 5 }, `bench ${seed}`)
    Object.assign(run.state, { opponent: null })
    playOut(run, [STRONGEST], () => run.state.placed >= PIECES, timedDecide)
    return run.state
  })
  const rates = boards.map(({ attack, placed }) => attack / placed)
  report(`Seeds on which it survives ${PIECES} pieces`, `${boards.filter(({ over }) => !over).length} of 10`)
  report('Lines sent a piece', `${Math.min(...rates).toFixed(2)} to ${Math.max(...rates).toFixed(2)}`)
  report('A decision, median', relativeToSort(median(times)))

  for (const strength of range(2, STRENGTHS.length)) {
    const wins = range(1, 20).filter((game) => {
      const run = newRun(rules, { mode: 'versus', strength: strength - 1 }, `match ${strength} ${game}`)
      playOut(run, [STRENGTHS[strength - 1]!, STRENGTHS[strength - 2]!], () => run.time > MAX_GAME_MS)
      return run.outcome === 'won'
    })
    report(`Strength ${strength} beats ${strength - 1}`, `${wins.length} of 20`)
  }
}
