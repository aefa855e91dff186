import * as v from 'valibot'
import { isDirection } from '#engine/rules/grid'
import { puzzleRules, type PuzzleEvent } from '#engine/rules/puzzle'
import { ruleVersions, type Emit, type PlayerAction, type Rules, type Values } from '#engine/rules/rules'
import { timeAttackRows } from '../generator/generate'
import { gemSetOf, gemWays } from './gem-pars'
import { mazePuzzle, TIME_ATTACK_WORLDS, type MazeSetup, type MazeState, type Step } from './puzzle'
import { versusRules, type VersusEvent, type VersusSetup, type VersusState } from './versus'

/** A time attack for one has `race` as its whole setup. Released replays store that name. */
type Setup = MazeSetup | { readonly race: true }

export interface State extends MazeState {
  hints: number
  /** In the journey, this has the fewest moves that win with each set of gems. */
  readonly gemPars?: readonly number[]
  /** This is null outside a time attack. `moves` counts the moves of the mazes that are already solved. */
  readonly timeAttack: { readonly seed: string; time: number; solved: number; moves: number } | null
}

export type GameEvent = PuzzleEvent<Step> | { readonly type: 'next-maze' | 'time-up' }

/** These cover the rules for one player and for two. */
export type AnySetup = Setup | VersusSetup
export type AnyState = State | VersusState
export type AnyEvent = GameEvent | VersusEvent

export const isVersus = (state: AnyState): state is VersusState => 'runners' in state

export const TIME_ATTACK_MS = 180_000
/** The controller sends this when it shows a hint, so that the rules count it. */
export const HINT_TAKEN = 'hint-taken'

/** A time attack's mazes are this many cells wide, and grow by one cell for every two that are solved. */
const TIME_ATTACK_WIDTH = { first: 5, max: 11 }
const MAZES_PER_WORLD = 4

const puzzle = puzzleRules(mazePuzzle)

/** Generates a time attack's next maze. The mazes grow slowly, up to a size that still fits a phone. */
function timeAttackMaze(seed: string, solved: number): MazeSetup {
  const width = Math.min(TIME_ATTACK_WIDTH.first + (solved >> 1), TIME_ATTACK_WIDTH.max)
  const rows = timeAttackRows({ width, height: Math.round(width * 0.75) }, seed, solved)
  return { rows, world: Math.floor(solved / MAZES_PER_WORLD) % TIME_ATTACK_WORLDS }
}

function applyInTimeAttack(
  state: State,
  timeAttack: NonNullable<State['timeAttack']>,
  input: PlayerAction,
  emit: Emit<GameEvent>,
): boolean {
  const counted = (isDirection(input.action) || input.action === 'walk') && puzzle.apply(state, input, emit)
  if (!puzzle.outcome(state)) return counted
  timeAttack.moves += state.position.moves
  Object.assign(state, puzzle.start(timeAttackMaze(timeAttack.seed, ++timeAttack.solved), ''))
  emit({ type: 'next-maze' })
  return true
}

/** These are the rules of every mode for one. The journey has had `journeyRules` since its second version. */
export const rules: Rules<Setup, State, GameEvent> = {
  stateFormat: 3,
  setup: v.union([puzzle.setup, v.object({ race: v.literal(true) })]),
  start: (setup, seed) => ({
    ...puzzle.start('race' in setup ? timeAttackMaze(seed, 0) : setup, seed),
    hints: 0,
    timeAttack: 'race' in setup ? { seed, time: 0, solved: 0, moves: 0 } : null,
  }),
  apply(state, input, emit) {
    if (state.timeAttack) return applyInTimeAttack(state, state.timeAttack, input, emit)
    if (input.action !== HINT_TAKEN) return puzzle.apply(state, input, emit)
    state.hints++
    return true
  },
  isRealTime: ({ timeAttack }) => timeAttack !== null,
  advance({ timeAttack }, time, emit) {
    timeAttack!.time = Math.min(time, TIME_ATTACK_MS)
    if (time >= TIME_ATTACK_MS) emit({ type: 'time-up' })
    return timeAttack!.time
  },
  can: (state, action) => (state.timeAttack ? undefined : puzzle.can?.(state, action)),
  history: (state) => (state.timeAttack ? undefined : puzzle.history?.(state)),
  outcome(state) {
    if (!state.timeAttack) return puzzle.outcome(state)
    return state.timeAttack.time === TIME_ATTACK_MS ? 'won' : undefined
  },
  digest: (state) => [puzzle.digest(state), state.timeAttack?.solved ?? 0],
  values(state, player): Values {
    const { timeAttack, hints, position } = state
    if (timeAttack)
      return {
        mazes: timeAttack.solved,
        moves: timeAttack.moves + position.moves,
        timeLeft: Math.ceil((TIME_ATTACK_MS - timeAttack.time) / 1000) * 1000,
      }
    return { ...puzzle.values(state, player), ...(hints > 0 && { hints }) }
  },
}

/** These rules give each set of gems a par of its own, so that fetching them costs no star. */
const journeyRules: Rules<Setup, State, GameEvent> = {
  ...rules,
  start(setup, seed) {
    const state = rules.start(setup, seed)
    return { ...state, gemPars: gemWays(state.board)?.map((way) => way?.length ?? state.board.shortest) }
  },
  values(state, player) {
    const { board, position, gemPars } = state
    const par = gemPars?.[gemSetOf(board, position.gems)] ?? board.shortest
    return { ...rules.values(state, player), par, ...(gemPars && { gemPar: gemPars.at(-1)! }) }
  },
}

export const rulesFor = ruleVersions<Rules<AnySetup, AnyState, AnyEvent>>(
  { journey: [rules, journeyRules], 'time-attack': [rules], custom: [rules], 'first-steps': [rules] },
  { 'time-attack': [versusRules] },
)
