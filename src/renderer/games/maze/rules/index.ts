import * as v from 'valibot'
import { isDirection } from '#engine/rules/grid'
import { puzzleRules, type PuzzleEvent, type PuzzleState } from '#engine/rules/puzzle'
import { ruleVersions, type Emit, type PlayerAction, type Rules, type Values } from '#engine/rules/rules'
import { ALGORITHM_NAMES } from './algorithms'
import { generateMaze } from './generate'
import { walk, WORLDS, type Maze, type MazeSetup, type Position, type Step } from './walk'

export type Setup = MazeSetup | { readonly race: true }

export interface State extends PuzzleState<Maze, Position, Step> {
  hints: number
  /** In a time attack. `moves` are those of the mazes already done. */
  readonly race: { readonly seed: string; time: number; solved: number; moves: number } | null
}

export type GameEvent = PuzzleEvent<Step> | { readonly type: 'next-maze' | 'time-up' }

const RACE_MS = 180_000
/** The controller sends this when it shows a hint, so that the rules count it. */
export const HINT_TAKEN = 'hint-taken'

const puzzle = puzzleRules(walk)

/** A little larger each time, up to what still fits a phone. */
function raceMaze(seed: string, solved: number): MazeSetup {
  const width = Math.min(5 + (solved >> 1), 11)
  const recipe = { cells: { width, height: Math.round(width * 0.75) }, algorithm: ALGORITHM_NAMES[solved % 3]! }
  return { rows: generateMaze(recipe, `${seed} ${solved}`), world: Math.floor(solved / 4) % WORLDS }
}

function runRace(state: State, race: NonNullable<State['race']>, input: PlayerAction, emit: Emit<GameEvent>): boolean {
  const counted = (isDirection(input.action) || input.action === 'walk') && puzzle.apply(state, input, emit)
  if (!puzzle.outcome(state)) return counted
  race.moves += state.position.moves
  Object.assign(state, puzzle.start(raceMaze(race.seed, ++race.solved), ''))
  emit({ type: 'next-maze' })
  return true
}

export const rules: Rules<Setup, State, GameEvent> = {
  setup: v.union([puzzle.setup, v.object({ race: v.literal(true) })]),
  start: (setup, seed) => ({
    ...puzzle.start('race' in setup ? raceMaze(seed, 0) : setup, seed),
    hints: 0,
    race: 'race' in setup ? { seed, time: 0, solved: 0, moves: 0 } : null,
  }),
  apply(state, input, emit) {
    if (state.race) return runRace(state, state.race, input, emit)
    return input.action === HINT_TAKEN ? ++state.hints > 0 : puzzle.apply(state, input, emit)
  },
  isRealTime: ({ race }) => race !== null,
  advance({ race }, time, emit) {
    race!.time = Math.min(time, RACE_MS)
    if (time >= RACE_MS) emit({ type: 'time-up' })
    return race!.time
  },
  can: (state, action) => (state.race ? undefined : puzzle.can?.(state, action)),
  history: (state) => (state.race ? undefined : puzzle.history?.(state)),
  outcome: (state) => (state.race ? (state.race.time === RACE_MS ? 'won' : undefined) : puzzle.outcome(state)),
  digest: (state) => [puzzle.digest(state), state.race?.solved ?? 0],
  values(state, player): Values {
    const { race, hints, position } = state
    if (race)
      return {
        mazes: race.solved,
        moves: race.moves + position.moves,
        timeLeft: Math.ceil((RACE_MS - race.time) / 1000) * 1000,
      }
    return { ...puzzle.values(state, player), ...(hints > 0 && { hints }) }
  },
}

export const rulesFor = ruleVersions({ journey: [rules], 'time-attack': [rules], custom: [rules] })
