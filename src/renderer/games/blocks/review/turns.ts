import type { Report } from '#engine/review/judge'
import { runPointOf, type Recording, type RunPoint } from '#engine/review/recording'
import type { PuzzlePosition } from '../puzzles/hints/position'
import { positionsOf } from '../puzzles/hints/undo-positions'
import type { AnyEvent, AnyState } from '../rules'
import type { Board } from '../rules/board'
import { isDeadEnd } from '../rules/perfect-clear'
import type { Piece } from '../rules/pieces'
import type { Clear } from '../rules/scoring'
import { boardFor, eventFor, isPlaying, isPuzzle, soloOf, type BlocksRun } from './player'
import { positionOf, type Position } from './position'

export type BlocksRecording = Recording<AnyState, AnyEvent>

interface Start {
  readonly from: RunPoint
  readonly position: Position
  readonly puzzle?: PuzzlePosition
  readonly handling: Board['handling']
  readonly halfTurns: boolean
  /** This is false after an undo, and at the start of a run or a round. */
  readonly followsOn: boolean
  readonly wasDeadEnd: boolean
}

/** A turn is one piece, from when the last one locked until it locks itself. */
export interface Turn extends Start {
  readonly time: number
  readonly piece: Piece
  /** A piece that the finesse mode has refused has no clear. */
  readonly clear?: Clear
  readonly presses: number
  /** The well topped out before another piece locked, or the problem could no longer be solved. */
  failure?: 'top-out' | 'dead-end'
  /** A puzzle stood like this after the turn, unless the turn solved it. */
  after?: PuzzlePosition
}

/** Playing the run through takes about this share of an examination. */
export const READING_SHARE = 0.3

function startOf(run: BlocksRun, player: number, followsOn: boolean): Start {
  const { state } = run
  const board = boardFor(state, player)
  return {
    from: runPointOf(run),
    position: positionOf(state, player),
    puzzle: isPuzzle(state) ? positionsOf(state)[0] : undefined,
    handling: board.handling,
    halfTurns: soloOf(state)?.stats.halfTurns ?? false,
    followsOn,
    wasDeadEnd: isDeadEnd(board),
  }
}

/** Plays a recording through, and returns the judged player's turns. */
export function readTurns(recording: BlocksRecording, report: Pick<Report, 'progress'>): Turn[] {
  const { player } = recording
  const turns: Turn[] = []
  let run: BlocksRun
  let start: Start | undefined
  let followsOn = false

  function react(anyEvent: AnyEvent): void {
    const event = eventFor(anyEvent, player)
    const last = turns.at(-1)
    if (event?.type === 'locked' || event?.type === 'faulted') {
      const { time, piece, piecePresses: presses } = boardFor(run.state, player)
      if (start) turns.push({ ...start, time, piece, presses, clear: 'clear' in event ? event.clear : undefined })
      ;[start, followsOn] = [undefined, true]
      report.progress((READING_SHARE * time) / Math.max(1, recording.time))
    } else if (event?.type === 'rewound') {
      // An undo that only puts the falling piece back breaks nothing off.
      followsOn = start?.position.well === boardFor(run.state, player).well && start.followsOn
      start = undefined
    } else if (event?.type === 'topped-out' || event?.type === 'well-emptied') {
      if (last) last.failure ??= 'top-out'
      ;[start, followsOn] = [undefined, false]
    } else if (event?.type === 'task-failed' && last) last.failure = 'dead-end'
    // With no previews, a first hold brings a piece that could not be seen, so the choice begins again there.
    else if (event?.type === 'held' && start?.position.types.length === 1 && !start.position.hold) start = undefined
  }

  for (run of recording.play(react)) {
    const last = turns.at(-1)
    if (last && isPuzzle(run.state) && !run.state.won && !start) last.after ??= positionsOf(run.state)[0]
    if (!isPlaying(run.state, player)) [start, followsOn] = [undefined, false]
    else if (start?.handling !== boardFor(run.state, player).handling) start = startOf(run, player, followsOn)
  }
  return turns
}

/** Returns up to `count` turns that were played straight after the one at `index`. */
export function turnsAfter(turns: readonly Turn[], index: number, count: number): Turn[] {
  const next = turns.slice(index + 1, index + 1 + count)
  const end = next.findIndex(({ followsOn }) => !followsOn)
  return (end === -1 ? next : next.slice(0, end)).filter(({ clear }) => clear)
}
