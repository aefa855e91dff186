import type { Report } from '#engine/review/judge'
import { findPerfectClear, type PerfectClearQuestion } from '../../perfect-clear/finder'
import { questionOf } from '../../rules/perfect-clear'
import { placePiece, stackHeight } from '../../rules/well'
import { boardFor } from '../player'
import { turnsAfter, type BlocksRecording, type Turn } from '../turns'
import type { Finding } from './finding'
import { childAfter, rootOf } from './lookahead'

const KIND = 'missed-perfect-clear'
/** The finder takes this many steps at most for a problem, and for a chance in ordinary play. */
const PROBLEM_BUDGET = 3_000_000
const CHANCE_BUDGET = 20_000
/** Only this many of a run's failed problems are searched, from the last one back. */
const MAX_PROBLEMS = 8
/** In ordinary play, nobody is expected to see a perfect clear that takes more pieces or rows than these. */
const MAX_PIECES = 3
const MAX_ROWS = 4
const COST = 900
/** A player who empties the well within this many pieces had another way in mind. */
const FOLLOW_UP_TURNS = 8

/** Finds the pieces that ended a problem of the Perfect Clears mode. */
export function problemFindings(recording: BlocksRecording, turns: readonly Turn[], report: Report): Finding[] {
  const failed = [...turns.keys()].filter((index) => turns[index]!.failure === 'dead-end')
  return failed.slice(-MAX_PROBLEMS).flatMap((index): Finding[] => {
    const { from, time } = turns[index]!
    const question = { ...questionOf(boardFor(recording.runAt(from).state, recording.player)), budget: PROBLEM_BUDGET }
    // Not everyone uses half turns, so they are the last resort.
    let answer = findPerfectClear(question)
    if (answer.result !== 'found') answer = findPerfectClear({ ...question, halfTurns: true })
    if (answer.result === 'gave-up') report.gaveUp(time)
    if (answer.result !== 'found') return []
    // The nearer the clear was, the more there is to learn from missing it.
    return [{ kind: KIND, index, cost: COST + COST / answer.placements.length, serious: true, plan: answer.placements }]
  })
}

/** Finds a perfect clear that the visible pieces offered in ordinary play, and that the turn's piece let go. */
export function perfectClearFinding(turns: readonly Turn[], index: number): Finding | undefined {
  const { position, piece, clear } = turns[index]!
  const { well, types, ruleSet, aim, incomingRows } = position
  const isRewarded = (aim === 'score' || aim === 'attack') && ruleSet.scoring !== 'retro'
  if (!clear || clear.perfect || !isRewarded || incomingRows > 0 || stackHeight(well) > MAX_ROWS) return undefined
  const rules = { lacksHold: !ruleSet.aids.hold, budget: CHANCE_BUDGET }
  const answer = findPerfectClear({ ...position, ...rules, types: types.slice(0, MAX_PIECES + 1) })
  if (answer.result !== 'found' || answer.placements.length > MAX_PIECES) return undefined

  const later = turnsAfter(turns, index, FOLLOW_UP_TURNS)
  const played = childAfter(position, rootOf(position), piece, 'none')
  if (!played || later.length + 1 < answer.placements.length || later.some((turn) => turn.clear?.perfect))
    return undefined
  const rest: PerfectClearQuestion = {
    ...rules,
    well: placePiece(well, piece).well,
    types: types.slice(played.next),
    hold: played.hold,
    holdUsed: false,
    height: answer.height - clear.lines,
  }
  if (findPerfectClear(rest).result !== 'impossible') return undefined
  const pieces = answer.placements.length
  return { kind: KIND, index, cost: COST / pieces, serious: pieces === 1, plan: answer.placements }
}
