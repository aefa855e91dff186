import * as v from 'valibot'
import { isDirection } from '#engine/rules/grid'
import { puzzleRules, type PuzzleEvent } from '#engine/rules/puzzle'
import type { Emit, PlayerAction, Rules } from '#engine/rules/rules'
import { integerBetween } from '#engine/rules/setup'
import { timeAttackRows } from '../generator/generate'
import { FULL_SIZE, MAX_HEAD_START, MAX_MINUTES, MIN_SIZE } from './limits'
import { squareOf } from './nodes'
import { mazePuzzle, TIME_ATTACK_WORLDS, type MazeState, type Step } from './puzzle'
import { solution } from './search'

export interface Handicap {
  /** The player's count of mazes begins here. They still play every maze, from the first. */
  readonly headStart: number
  /** The player's mazes have this percentage of the full side. */
  readonly mazeSize: number
}

export interface VersusSetup {
  readonly minutes: number
  readonly handicaps: readonly [Handicap, Handicap]
}

interface CurrentMaze extends MazeState {
  /** These are the squares of the only way from the start to the finish. */
  readonly route: readonly number[]
  /** The player has been this many steps along the route. A wrong turn takes none of them back. */
  furthest: number
}

/** A runner is one player's part of the state. */
export interface Runner extends CurrentMaze, Handicap {
  solved: number
  /** This counts the moves of the mazes that are already solved. */
  earlierMoves: number
}

export interface VersusState {
  readonly seed: string
  readonly duration: number
  time: number
  readonly runners: readonly Runner[]
}

type RunnerEvent = (PuzzleEvent<Step> | { readonly type: 'next-maze' }) & { readonly player: number }
export type VersusEvent =
  | RunnerEvent
  | { readonly type: 'last-seconds'; readonly seconds: number }
  | { readonly type: 'time-up' }

export const NO_HANDICAP: Handicap = { headStart: 0, mazeSize: FULL_SIZE }
export const LAST_SECONDS = 10
/** A maze has this many cells on a side. It grows by one cell for every two that are solved. */
const SIDE = { min: 3, first: 5, max: 9 }
/** Multiples of the golden ratio spread evenly, and this is its fraction as a percentage. */
const ROUNDING_STRIDE = 62
const MAZES_PER_WORLD = 3

const puzzle = puzzleRules(mazePuzzle)

/** Returns the cells on a side of a player's next maze. The mazes are square, to fit half of a screen. */
export function sideOf(solved: number, mazeSize: number): number {
  const full = Math.min(SIDE.first + (solved >> 1), SIDE.max)
  // Some sides round up and others down, so that each step of size is worth a little, and not a whole cell or nothing.
  const rounding = (solved * ROUNDING_STRIDE) % FULL_SIZE
  return Math.max(SIDE.min, Math.floor((full * mazeSize + rounding) / FULL_SIZE))
}

function mazeAfter(solved: number, mazeSize: number, seed: string): CurrentMaze {
  const side = sideOf(solved, mazeSize)
  const rows = timeAttackRows({ width: side, height: side }, seed, solved)
  const started = puzzle.start({ rows, world: Math.floor(solved / MAZES_PER_WORLD) % TIME_ATTACK_WORLDS }, seed)
  return { ...started, route: solution(started.board).map(squareOf), furthest: 0 }
}

export const runnerOf = ({ runners }: VersusState, player: number): Runner => runners[player - 1]!
export const mazesOf = ({ headStart, solved }: Runner): number => headStart + solved
/** Progress is a whole percentage, so that mazes of any size compare, and a tie is broken by what the players see. */
const progressOf = ({ furthest, board }: Runner): number => Math.floor((100 * furthest) / board.shortest)
/** Returns a player's mazes, with the present one as a fraction. */
export const scoreOf = (runner: Runner): number => mazesOf(runner) + progressOf(runner) / 100

export function leaderOf(state: VersusState): number | undefined {
  const lead = scoreOf(runnerOf(state, 1)) - scoreOf(runnerOf(state, 2))
  if (lead === 0) return undefined
  return lead > 0 ? 1 : 2
}

export const secondsLeft = ({ duration, time }: VersusState): number => Math.ceil((duration - time) / 1000)
export const isOver = ({ duration, time }: VersusState): boolean => time === duration

function apply(state: VersusState, input: PlayerAction, emit: Emit<VersusEvent>): boolean {
  const { player, action } = input
  const runner = runnerOf(state, player)
  if (!isDirection(action) && action !== 'walk') return false
  const counted = puzzle.apply(runner, input, (event) => emit({ ...event, player }))
  runner.furthest = runner.route.findLastIndex((square) => square in runner.position.visited)
  if (!puzzle.outcome(runner)) return counted
  runner.earlierMoves += runner.position.moves
  runner.solved++
  Object.assign(runner, mazeAfter(runner.solved, runner.mazeSize, state.seed))
  emit({ type: 'next-maze', player })
  return true
}

const handicap = v.object({
  headStart: integerBetween(0, MAX_HEAD_START),
  mazeSize: integerBetween(MIN_SIZE, FULL_SIZE),
})

/** In a time attack for two, each player goes through the same mazes at their own pace. */
export const versusRules: Rules<VersusSetup, VersusState, VersusEvent> = {
  stateFormat: 2,
  setup: v.object({ minutes: integerBetween(1, MAX_MINUTES), handicaps: v.strictTuple([handicap, handicap]) }),
  start: ({ minutes, handicaps }, seed) => ({
    seed,
    duration: minutes * 60_000,
    time: 0,
    runners: handicaps.map((own) => ({ ...own, ...mazeAfter(0, own.mazeSize, seed), solved: 0, earlierMoves: 0 })),
  }),
  playerCount: () => 2,
  apply,
  advance(state, time, emit) {
    const before = secondsLeft(state)
    state.time = Math.min(time, state.duration)
    for (let seconds = Math.min(before - 1, LAST_SECONDS); seconds >= secondsLeft(state); seconds--)
      emit(seconds > 0 ? { type: 'last-seconds', seconds } : { type: 'time-up' })
    return state.time
  },
  outcome(state) {
    if (!isOver(state)) return undefined
    return leaderOf(state) === 2 ? 'lost' : 'won'
  },
  winner: (state) => (isOver(state) ? leaderOf(state) : undefined),
  values(state, player) {
    const runner = runnerOf(state, player)
    return {
      mazes: mazesOf(runner),
      progress: progressOf(runner),
      moves: runner.earlierMoves + runner.position.moves,
      total: runnerOf(state, 1).solved + runnerOf(state, 2).solved,
      timeLeft: secondsLeft(state) * 1000,
    }
  },
  digest: ({ runners }) => runners.map((runner) => [puzzle.digest(runner), runner.solved, runner.furthest]),
}
