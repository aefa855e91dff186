import type { PlayOnResult, Report } from '#engine/review/judge'
import { FIRST_PLAYER } from '#shared/stored/input'
import type { Decision } from '../../bot/decision'
import { solve } from '../../puzzles/hints/advice'
import type { PuzzlePosition } from '../../puzzles/hints/position'
import type { SearchResult } from '../../puzzles/hints/search'
import { positionsOf } from '../../puzzles/hints/undo-positions'
import { placementsOf } from '../../puzzles/solution'
import type { PuzzleState } from '../../rules/puzzle'
import { Driver } from '../autoplay/driver'
import type { BlocksRun } from '../player'
import { turnsAfter, type BlocksRecording, type Turn } from '../turns'
import type { Finding } from './finding'

/** A search visits this many positions at most. */
const SEARCH_BUDGET = 2500
/** No more searches than this may give up in one examination, and no more turns than this are looked at. */
const MAX_GIVE_UPS = 3
const MAX_TURNS = 60
const DEAD_END_COST = 1000

const stateOf = (run: BlocksRun): PuzzleState => run.state as PuzzleState

/** Solves a puzzle from where it stands, without taking anything back. `plan` is given each placement. */
export function playPuzzle(run: BlocksRun, plan: Decision[] = []): PlayOnResult {
  const stored = placementsOf(stateOf(run).puzzle)
  const driver = new Driver(run, FIRST_PLAYER)
  while (!run.outcome) {
    const decision = solve(positionsOf(stateOf(run))[0]!, stored, SEARCH_BUDGET)
    if (decision === 'impossible' && plan.length === 0) return decision
    if (typeof decision === 'string' || !driver.place([decision])) return 'gave-up'
    plan.push(decision)
  }
  return 'done'
}

/** Returns whether the previews had shown the last piece by a turn, or the puzzle's guide showed where to go. */
function couldKnow(turns: readonly Turn[], index: number, guide: number): boolean {
  const placed = index - turns.slice(0, index + 1).findLastIndex(({ followsOn }) => !followsOn)
  const showsAll = ({ puzzle, position }: Turn): boolean => puzzle!.types.length <= position.types.length
  return placed < guide || turns.slice(0, index + 1).some(showsAll)
}

/** Finds the piece after which each attempt could no longer meet the goal, and draws the curve. */
export function puzzleFindings(recording: BlocksRecording, turns: readonly Turn[], report: Report): Finding[] {
  const { puzzle: setup } = stateOf(recording.ended)
  const [stored, guide] = [placementsOf(setup), setup.guide ?? 0]
  const known = new Map<string, SearchResult>()
  let giveUps = 0
  function resultOf(position: PuzzlePosition): SearchResult {
    const key = JSON.stringify(position)
    if (!known.has(key)) {
      known.set(key, solve(position, stored, giveUps < MAX_GIVE_UPS ? SEARCH_BUDGET : stored.length))
      if (known.get(key) === 'gave-up') giveUps++
    }
    return known.get(key)!
  }

  const first = Math.max(0, turns.length - MAX_TURNS)
  if (first > 0) report.gaveUp(0)
  const afters = turns.map(({ after }, index) => (index < first ? 'gave-up' : after ? resultOf(after) : 'solved'))
  const findings: Finding[] = []
  for (let index = first; index < turns.length; index++) {
    const { puzzle, from, time } = turns[index]!
    const [before, after] = [resultOf(puzzle!), afters[index]!]
    if (before !== 'gave-up') report.standing(from.time, Number(before !== 'impossible'))
    if (after === 'gave-up') report.gaveUp(time)
    else report.standing(time, Number(after !== 'impossible'))

    const attempt = afters.slice(index, index + 1 + turnsAfter(turns, index, Infinity).length)
    const isLastChance = typeof before !== 'string' && attempt.find((each) => each !== 'gave-up') === 'impossible'
    const plan: Decision[] = []
    if (!isLastChance || playPuzzle(recording.runAt(from), plan) !== 'done') continue
    // The attempt that was left standing matters most.
    const cost = DEAD_END_COST + (DEAD_END_COST * index) / turns.length
    const isFair = couldKnow(turns, index, guide)
    findings.push({ kind: 'dead-end', index, cost, serious: isFair, plan, isUnsure: after === 'gave-up' || !isFair })
  }
  return findings
}
