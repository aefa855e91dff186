import { sokoban } from '../../rules'
import { parseBoard, parseClosedBoard, type Board } from '../../rules/board'
import { liveSquares, lostBoxes } from '../../rules/deadlock'
import { candidatesFor, type Candidate } from './candidates'
import { decode } from './coding'
import type { Grid } from './grids'
import { isSolvable } from './quick-solve'

export interface Inference extends Candidate {
  readonly score: number
  /**
   * These are the boards that the coding makes playable, among those that were tried, with no box lost at the start.
   */
  readonly boards: readonly Board[]
  /** This share of the grids gives such a board. */
  readonly playableShare: number
  readonly isEnclosed: boolean
  /** This is true if a search has shown that a board cannot be solved, and has solved none. */
  readonly isUnsolvable: boolean
  /** This is true if another coding fits nearly as well. */
  readonly isAmbiguous: boolean
}

const CANDIDATES_TRIED = 48
const CANDIDATES_SOLVED = 6
const BOARDS_SOLVED = 2
/** Boards are tried until they have this many squares between them. */
const SQUARES_TRIED = 2500
const SCORE = { playable: 12, enclosed: 3, solved: 1.5, unsolvable: -6, clearLead: 2 }

/** Returns an evenly spread sample of the grids. */
function spreadOf(grids: readonly Grid[]): Grid[] {
  const squares = grids.reduce((sum, { content }) => sum + content.length * content[0]!.length, 0)
  const step = Math.ceil(squares / SQUARES_TRIED)
  return grids.filter((_, at) => at % step === 0)
}

function tryOnBoards(candidate: Candidate, grids: readonly Grid[]): Inference {
  const boards = grids
    .map(({ content }) => parseBoard(decode(content, candidate.coding)))
    .filter((board) => typeof board !== 'string')
    .filter((board) => lostBoxes(board, liveSquares(board), sokoban.start(board)).length === 0)
  // Decoding puts a wall round an open table, so the wall is tested on the marks as they stand.
  const isEnclosed = grids.some(
    ({ content }) =>
      typeof parseClosedBoard(content.map((row) => row.map((mark) => candidate.coding.get(mark)).join(''))) !==
      'string',
  )
  const playableShare = boards.length / grids.length
  const score = candidate.support + playableShare * SCORE.playable + Number(isEnclosed) * SCORE.enclosed
  return { ...candidate, boards, playableShare, isEnclosed, score, isUnsolvable: false, isAmbiguous: false }
}

function trySolving(inference: Inference): Inference {
  const smallest = inference.boards.toSorted((a, b) => a.boxes.length - b.boxes.length).slice(0, BOARDS_SOLVED)
  const answers = smallest.map(isSolvable)
  const isUnsolvable = answers.includes(false) && !answers.includes(true)
  const change = Number(isUnsolvable) * SCORE.unsolvable + Number(answers.includes(true)) * SCORE.solved
  return { ...inference, isUnsolvable, score: inference.score + change }
}

/** Two codings that only mirror each other's boards give the same puzzles, so there is nothing to ask about. */
const areMirrored = (a: Inference, b: Inference, grids: readonly Grid[]): boolean =>
  grids.every(
    ({ content }) =>
      decode(content, a.coding).join() ===
      decode(
        content.map((row) => row.toReversed()),
        b.coding,
      ).join(),
  )

/** Returns the coding that best makes levels of the grids, given their wall, or undefined if none makes any. */
export function inferCoding(
  grids: readonly Grid[],
  wall: string,
  legendLines: readonly string[],
): Inference | undefined {
  const tried = spreadOf(grids)
  const bestFirst = (a: Inference, b: Inference): number => b.score - a.score
  const ranked = candidatesFor(grids, wall, legendLines)
    .slice(0, CANDIDATES_TRIED)
    .map((candidate) => tryOnBoards(candidate, tried))
    .filter(({ boards }) => boards.length > 0)
    .sort(bestFirst)
  const [best, ...others] = ranked
    .slice(0, CANDIDATES_SOLVED)
    .filter(({ score }) => score > ranked[0]!.score + SCORE.unsolvable - SCORE.solved)
    .map(trySolving)
    .sort(bestFirst)
  if (!best) return undefined
  const isAmbiguous = others.some(
    (other) => best.score - other.score < SCORE.clearLead && !areMirrored(best, other, tried),
  )
  return { ...best, isAmbiguous }
}
