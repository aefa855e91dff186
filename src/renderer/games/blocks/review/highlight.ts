import type { RunHighlight } from '#engine/review/judge'
import { attackOf, type Clear } from '../rules/scoring'
import type { Detail } from './detail'
import { factsOf } from './placement-facts'
import type { Turn } from './turns'

/** A highlight goes on for this long after its piece has locked. */
const AFTERMATH_MS = 800
/** A stretch with no new hole is worth a highlight from this many pieces on. */
const TIDY_PIECES = 5

const meritOf = (clear: Clear | undefined): number => (clear?.lines ? 2 * attackOf(clear) + clear.lines : 0)

function highlightOf(
  { from, time, piece }: Turn,
  detail: Pick<Detail, 'kind' | 'count' | 'feat'>,
): RunHighlight<Detail> {
  return { kind: detail.kind, time, from, until: time + AFTERMATH_MS, detail: { ...detail, played: piece, better: [] } }
}

function tidiestStretch(turns: readonly Turn[]): RunHighlight<Detail> | undefined {
  let [count, longest] = [0, TIDY_PIECES - 1]
  let last: Turn | undefined
  for (const turn of turns.filter(({ clear }) => clear)) {
    if (!turn.followsOn) count = 0
    const leftHole = factsOf(turn.position.well, turn.piece).covered.length > 0
    count = leftHole ? 0 : count + 1
    if (count > longest) [longest, last] = [count, turn]
  }
  return last && highlightOf(last, { kind: 'tidy-stack', count: longest })
}

/** Returns the piece that solved a puzzle, or else the best clear, or else the longest stretch with no new hole. */
export function bestMoment(turns: readonly Turn[]): RunHighlight<Detail> | undefined {
  const solving = turns.findLast(({ puzzle, after }) => puzzle && !after)
  if (solving) return highlightOf(solving, { kind: 'solved' })
  const best = turns.reduce((a, b) => (meritOf(b.clear) > meritOf(a?.clear) ? b : a), turns.at(0))
  if (!best?.clear?.lines) return tidiestStretch(turns)
  const { lines, spin, perfect } = best.clear
  const detail = { kind: 'best-clear', count: lines } as const
  if (perfect) return highlightOf(best, { ...detail, feat: 'perfect' })
  return highlightOf(best, spin === 'full' ? { ...detail, feat: 'spin' } : detail)
}
