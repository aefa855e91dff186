import type { Recording } from '#engine/review/recording'
import { findBuiltIn } from '../../levels'
import { sokoban, type GameEvent, type Setup, type State } from '../../rules'
import { simulateMoves } from '../../rules/lurd'
import { Allowance } from './allowance'
import { MoveTree, pathTo, stepsBetween } from './move-tree'
import { Oracle } from './oracle'

const MILLION = 1_000_000

/** An analysis is what is known about one run. The examination and the rescue share it. */
export interface Analysis {
  readonly tree: MoveTree
  readonly oracle: Oracle
  /** An imported level has no par. */
  readonly par?: number
  /** Each part has work of its own, so that a hard level cannot starve the later parts. */
  readonly work: Readonly<Record<'lastAttempt' | 'otherAttempts' | 'detours' | 'playOn', Allowance>>
}

const analyses = new WeakMap<object, Analysis>()

/** Starts an analysis afresh, from the solutions that need no search: a built-in level's, and the player's own. */
export function startAnalysis(recording: Recording<State, GameEvent>): Analysis {
  const tree = new MoveTree(recording)
  const oracle = new Oracle(tree.board)
  const start = sokoban.start(tree.board)
  const builtIn = findBuiltIn((recording.header.setup as Setup).rows)
  if (builtIn) oracle.learnLine(start, simulateMoves(tree.board, start, builtIn.solution).steps)
  if (tree.win) {
    oracle.learnLine(start, stepsBetween(tree.root, tree.win))
    for (const node of pathTo(tree.win)) node.verdict = 'winnable'
  }
  const work = {
    lastAttempt: new Allowance(100 * MILLION, 40 * MILLION),
    otherAttempts: new Allowance(40 * MILLION, 10 * MILLION),
    detours: new Allowance(30 * MILLION, MILLION / 2),
    playOn: new Allowance(50 * MILLION, 40 * MILLION),
  }
  const analysis = { tree, oracle, par: tree.board.par ?? builtIn?.solution.length, work }
  analyses.set(recording, analysis)
  return analysis
}

export const analysisOf = (recording: Recording<State, GameEvent>): Analysis =>
  analyses.get(recording) ?? startAnalysis(recording)
