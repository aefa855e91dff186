import * as v from 'valibot'
import type { Emit } from '#engine/rules/rules'
import { findPerfectClear, type PerfectClearQuestion } from '../perfect-clear/finder'
import type { Board } from './board'
import { stepHistory } from './history'
import { dealPiece, type ModeHooks } from './moves'
import { dealProblem } from './perfect-clear-deal'
import { PIECES_TO_PLACE } from './perfect-clear-options'
import { modernAt, type RuleSet } from './rule-set'
import type { Clear } from './scoring'
import { newState, soloRules } from './solo'
import type { GameEvent, State } from './state'
import { wellOf } from './well'

export const PerfectClearSetupSchema = v.object({ toPlace: v.picklist(PIECES_TO_PLACE) })
export type PerfectClearSetup = v.InferOutput<typeof PerfectClearSetupSchema>

/** A series is the run's progress through its problems. An undo leaves it alone, and so cannot restore a streak. */
interface Series {
  readonly seed: string
  readonly toPlace: number
  /** This numbers the problem in the well, from 0. */
  problem: number
  solved: number
  /** This counts the problems in a row that were solved without a failure. */
  inARow: number
  mostInARow: number
  hasFailed: boolean
}

export interface PerfectClearState extends State {
  readonly series: Series
}

const RULE_SET: RuleSet = { ...modernAt(0), randomiser: 'none' }

/** Returns whether a piece has locked where it leaves no perfect clear. */
export const isDeadEnd = (board: Readonly<Board>): boolean => board.counters.deadEnd === 1

/** The player is shown every piece of a problem, so the question has them all. */
export const questionOf = ({ well, piece, queue, hold, holdUsed }: Readonly<Board>): PerfectClearQuestion => ({
  well,
  types: [piece.type, ...queue],
  hold,
  holdUsed,
  queueEnds: true,
  budget: Infinity,
})

function start({ toPlace }: PerfectClearSetup, seed: string): PerfectClearState {
  const position = dealProblem(seed, 0, toPlace)
  return {
    ...newState({ ruleSet: RULE_SET, position, hasUndo: true, isEndless: true }, seed),
    series: { seed, toPlace, problem: 0, solved: 0, inARow: 0, mostInARow: 0, hasFailed: false },
  }
}

/** Sets the board up for the next problem, whose first piece is still to be dealt. No undo leads back from there. */
function setNextProblem(state: PerfectClearState): void {
  const { series } = state
  const { rows, queue, hold } = dealProblem(series.seed, ++series.problem, series.toPlace)
  Object.assign(state, { well: wellOf(rows), queue: [...queue], hold, holdUsed: false, counters: {}, history: null })
  // A combo or a back-to-back does not carry over to another stack.
  Object.assign(state, { streak: 0, streakLines: 0, difficult: false })
  series.hasFailed = false
}

function afterLock(state: PerfectClearState, clear: Clear, emit: Emit<GameEvent>): void {
  const { series } = state
  if (isDeadEnd(state)) return
  if (clear.perfect) {
    series.solved++
    if (!series.hasFailed) series.mostInARow = Math.max(series.mostInARow, ++series.inARow)
    setNextProblem(state)
    return emit({ type: 'task-done' })
  }
  // The piece has locked, so only the queue is left. A solution that needs a half turn counts too.
  if (findPerfectClear({ ...questionOf(state), types: state.queue, halfTurns: true }).result === 'found') return
  state.counters = { deadEnd: 1 }
  Object.assign(series, { inARow: 0, hasFailed: true })
  emit({ type: 'task-failed' })
}

/** Goes back to the start of the problem, as that many undos would. */
function restartProblem(state: PerfectClearState, hooks: ModeHooks, emit: Emit<GameEvent>): boolean {
  stepHistory(state, -state.history!.at, hooks)
  emit({ type: 'rewound' })
  return true
}

function skip(state: PerfectClearState, hooks: ModeHooks, emit: Emit<GameEvent>): boolean {
  state.series.inARow = 0
  setNextProblem(state)
  dealPiece(state, hooks)
  emit({ type: 'rewound' })
  return true
}

export const perfectClearRules = soloRules<PerfectClearSetup, PerfectClearState>({
  setup: PerfectClearSetupSchema,
  start,
  afterLock,
  actions: new Map([
    ['restartProblem', restartProblem],
    ['skip', skip],
  ]),
  values: ({ series }) => ({
    perfectClears: series.solved,
    streak: series.inARow,
    bestStreak: series.mostInARow,
  }),
})
