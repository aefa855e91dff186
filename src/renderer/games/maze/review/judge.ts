import type { Judge, Report } from '#engine/review/judge'
import type { AnyEvent, AnyState } from '../rules'
import { exitsOf } from '../rules/moves'
import { reportAccuracy, reportNearness } from './curve'
import { detail, type Detail } from './detail'
import { highlightOf } from './highlight'
import { findDetours } from './mistakes/find'
import { listDetours } from './mistakes/list'
import { Searches } from './mistakes/searches'
import { playOn } from './play-on'
import { pointBefore } from './run-points'
import { tracesOf, type MazeRecording, type Move, type Trace } from './trace'
import { trial } from './trial'

/** The examination is this far along after each of its parts. */
const PROGRESS = { played: 0.4, searched: 0.6, proved: 0.95 }

/** Reports the points from which a lost run might be rescued: each fork against the clock, or else the move that lost. */
function reportTurns(recording: MazeRecording, trace: Trace, report: Report<Detail>): void {
  const { maze, toFinish } = trace
  const isTurn = ({ from, to, parent }: Move): boolean =>
    recording.ended.realTime
      ? !parent || exitsOf(maze, from).length > 2
      : toFinish(from) < Infinity && toFinish(to) === Infinity
  for (const move of trace.keptMoves().filter(isTurn)) report.turn(pointBefore(recording, move))
}

function examine(recording: MazeRecording, report: Report<Detail>): void {
  const traces = tracesOf(recording, (share) => report.progress(share * PROGRESS.played))
  if (recording.ended.realTime) reportAccuracy(traces, report)
  else reportNearness(traces[0]!, report)
  const searches = new Searches()
  const detours = traces.flatMap((trace) => findDetours(trace, searches, (time) => report.gaveUp(time)))
  report.progress(PROGRESS.searched)
  listDetours(recording, detours, report)
  report.progress(PROGRESS.proved)
  for (const trace of traces) reportTurns(recording, trace, report)
  const highlight = highlightOf(recording, traces)
  if (highlight) report.highlight(highlight)
}

export const judge: Judge<AnyState, AnyEvent, Detail> = { detail, examine, trial, playOn }
