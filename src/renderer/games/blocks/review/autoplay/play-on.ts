import type { PlayOnResult } from '#engine/review/judge'
import { hasWon } from '#engine/review/rescue'
import { Run } from '#engine/session/run'
import type { Decision } from '../../bot/decision'
import { decide } from '../../bot/search'
import { inDanger } from '../../rules/well'
import { bestAfter, decisionOf, childrenOf, rootOf } from '../findings/lookahead'
import { playPuzzle } from '../findings/puzzle'
import { boardFor, isPlaying, isPuzzle, type BlocksRun } from '../player'
import { positionOf, type Position } from '../position'
import type { BlocksRecording } from '../turns'
import { BRISK, Driver } from './driver'
import { computerOpponent } from './opponents'

/** A strategy ranks a position's placements. */
type Strategy = (position: Position) => Iterable<Decision>

/** One call may do this much work, which is counted in the player's pieces. */
const WORK_BUDGET = 1200
/** The opponent's search does about one piece's work for this many nodes of its width. */
const WIDTH_PER_WORK = 40
/** Without gravity, a long wait is spread over this many pieces. */
const UNHURRIED_PIECES = 60
const WAIT_MS = 100

/** Clears lines as soon as it can. The best few placements are ranked again by what may follow them. */
const careful =
  (candidates: number, depth: number): Strategy =>
  (visible) => {
    const position: Position = { ...visible, aim: visible.aim === 'dig' ? 'dig' : 'lines' }
    const nodes = childrenOf(position, rootOf(position))
    const ahead = Math.min(depth, position.types.length - 1)
    const ranked = nodes
      .slice(0, candidates)
      .map((node) => ({ node, value: bestAfter(position, node, ahead, 2).value }))
      .sort((a, b) => b.value - a.value)
    return [...ranked.map(({ node }) => node), ...nodes.slice(candidates)].map(decisionOf)
  }

/** Attacks as the strongest opponents do, since an attack is also the way to cancel garbage. */
function* attacking(position: Position): Iterable<Decision> {
  const planned = decide(position, { width: 20, depth: 6, noise: 0, usesPlanner: true })
  if (planned) yield planned
  yield* careful(0, 0)(position)
}

/** Plays in one strategy until `time`, and returns the work that was left over. */
function playStrategy(
  run: BlocksRun,
  time: number,
  recording: BlocksRecording,
  strategy: Strategy,
  budget: number,
): number {
  const { player } = recording
  let work = budget
  const opponent = computerOpponent(run, recording, ({ width }) => (work -= width / WIDTH_PER_WORK))
  const driver = new Driver(run, player, opponent)
  const pauseMs = Math.floor((time - run.time) / UNHURRIED_PIECES)
  while (!run.outcome && run.time < time && work > 0) {
    if (!isPlaying(run.state, player)) {
      driver.waitUntil(run.time + WAIT_MS)
      work -= 0.1
      continue
    }
    const position = positionOf(run.state, player)
    if (position.rowMs === Infinity) driver.waitUntil(run.time + pauseMs)
    if (!driver.place(strategy(position), opponent && BRISK)) driver.waitUntil(run.time + WAIT_MS)
    work--
  }
  return work
}

function isSafe(run: BlocksRun, time: number, player: number): boolean {
  return run.outcome ? hasWon(run, player) : run.time >= time && !inDanger(boardFor(run.state, player).well)
}

/** Tries each strategy on a copy of the run. A stack that is still near the top at `time` does not count as saved. */
export function playOn(run: BlocksRun, time: number, recording: BlocksRecording): PlayOnResult {
  if (isPuzzle(run.state)) return playPuzzle(run)
  const strategies = run.playerCount > 1 ? [attacking, careful(5, 2)] : [careful(5, 1), careful(10, 3)]
  const saved = { header: run.header, log: run.log, time: run.time, snapshot: run.snapshot() }
  let work = WORK_BUDGET
  for (const strategy of strategies) {
    const copy = Run.restore(run.rules, saved)
    work = playStrategy(copy, time, recording, strategy, work)
    if (!isSafe(copy, time, recording.player)) continue
    for (const input of copy.log.slice(run.log.length)) run.apply(input)
    run.advanceTo(copy.time)
    return 'done'
  }
  return 'gave-up'
}
