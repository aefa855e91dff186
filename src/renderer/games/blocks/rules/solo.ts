import type { GenericSchema } from 'valibot'
import { seedRandom } from '#engine/rules/random'
import type { Emit, PlayerAction, Rules, Values } from '#engine/rules/rules'
import { FIRST_PLAYER } from '#shared/stored/input'
import { boardDigest, type Board } from './board'
import { judgesFinesse } from './finesse'
import { deadlineOf, goalValues } from './goals'
import { historyEntryAt, pushHistory, stepHistory } from './history'
import { applyBoardInput, nextDue } from './inputs'
import type { ModeDefinition } from './mode-definition'
import { opponentHooks, playerHooks, refillGarbage, win } from './mode-hooks'
import { SILENT_HOOKS, spawn, type ModeHooks } from './moves'
import { newBoard } from './new-board'
import { countPress } from './run-stats'
import type { Clear } from './scoring'
import { boardOf, OPPONENT, type GameEvent, type State } from './state'

export const SOLO_STATE_FORMAT = 3

export function newState(mode: ModeDefinition, seed: string): State {
  const state: State = {
    ...newBoard(seed, mode.ruleSet, mode.position),
    mode,
    stats: { presses: 0, faults: 0, halfTurns: false, pace: [], splits: [], grade: 0 },
    opponent: mode.opponentStrength ? newBoard(seed, mode.ruleSet) : null,
    holeRandom: seedRandom(`holes ${seed}`),
    garbageToCome: mode.ruleSet.garbage.digRows,
    lesson: null,
    history: null,
    won: false,
  }
  refillGarbage(state, SILENT_HOOKS)
  // At 20G the first piece has landed already, where the garbage now is.
  spawn(state, state.piece.type, SILENT_HOOKS)
  if (mode.hasUndo) pushHistory(state, state.piece.type)
  return state
}

/** A mode for one gives its setup and its first state. It needs the rest only for what a definition cannot say. */
interface SoloMode<Setup, ModeState extends State> {
  readonly setup: GenericSchema<unknown, Setup>
  start(this: void, setup: Setup, seed: string): ModeState
  /** This runs after each lock, and before the next piece is dealt. */
  afterLock?(state: ModeState, clear: Clear, emit: Emit<GameEvent>): void
  /** The mode answers these actions itself. Each handler returns whether the input counts. */
  readonly actions?: ReadonlyMap<string, (state: ModeState, hooks: ModeHooks, emit: Emit<GameEvent>) => boolean>
  values?(state: Readonly<ModeState>): Values
}

const hasEnded = (state: State): boolean => state.won || state.over

export const boardValues = ({ score, lines, level, placed, attack }: Readonly<Board>): Values => ({
  score,
  lines,
  level,
  pieces: placed,
  attack,
})

/** The stats and the mode's goal are kept for the first player alone, whose result is the one that is recorded. */
const resultValues = (state: State): Values => ({
  ...(judgesFinesse(state.ruleSet) && { faults: state.stats.faults }),
  ...goalValues(state),
  ...(state.mode.isGraded && { grade: state.stats.grade }),
  ...Object.fromEntries(state.stats.splits.map(({ time }, index) => [`split${index + 1}`, time])),
})

function applyPlayerInput(
  state: State,
  { action, args }: PlayerAction,
  hooks: ModeHooks,
  emit: Emit<GameEvent>,
): boolean {
  if (action === 'undo' || action === 'redo') {
    const stepped = stepHistory(state, action === 'undo' ? -1 : 1, hooks)
    if (stepped) emit({ type: 'rewound' })
    return stepped
  }
  if (action === 'finish') {
    if (state.mode.isEndless) win(state, emit)
    return state.won
  }
  if (!applyBoardInput(state, action, args, hooks)) return false
  countPress(state, action)
  return true
}

/** Builds the rules of a mode for one. */
export function soloRules<Setup, ModeState extends State>(
  mode: SoloMode<Setup, ModeState>,
): Rules<Setup, ModeState, GameEvent> {
  const hooksOf = (state: ModeState, emit: Emit<GameEvent>): ModeHooks =>
    playerHooks(state, emit, (clear) => mode.afterLock?.(state, clear, emit))

  /** Steps from one due time to the next, so that the outcome cannot depend on how often this is called. */
  function advance(state: ModeState, time: number, emit: Emit<GameEvent>): number {
    const deadline = deadlineOf(state)
    while (!hasEnded(state)) {
      const own = nextDue(state)
      const opponents = state.opponent && nextDue(state.opponent)
      state.time = Math.min(own.at, opponents?.at ?? Infinity, deadline, time)
      if (state.opponent) state.opponent.time = state.time
      if (state.time === deadline) win(state, emit)
      else if (own.at === state.time) own.run(hooksOf(state, emit))
      else if (opponents?.at === state.time) opponents.run(opponentHooks(state, emit))
      else break
    }
    return state.time
  }

  function applyInput(state: ModeState, input: PlayerAction, emit: Emit<GameEvent>): boolean {
    const { player, action, args } = input
    if (player === OPPONENT) return applyBoardInput(boardOf(state, player), action, args, opponentHooks(state, emit))
    const hooks = hooksOf(state, emit)
    return mode.actions?.get(action)?.(state, hooks, emit) ?? applyPlayerInput(state, input, hooks, emit)
  }

  return {
    stateFormat: SOLO_STATE_FORMAT,
    setup: mode.setup,
    start: mode.start,
    advance,
    playerCount: (state) => (state.opponent ? 2 : 1),
    apply(state, input, emit) {
      const counted = applyInput(state, input, emit)
      // Whatever the input has made instantly due happens before the next one.
      if (counted) advance(state, state.time, emit)
      return counted
    },
    can(state, action) {
      if (!state.history) return undefined
      if (action === 'restart' || hasEnded(state)) return false
      return historyEntryAt(state, action === 'undo' ? -1 : 1) !== undefined
    },
    outcome(state) {
      if (state.won) return 'won'
      return state.over ? 'lost' : undefined
    },
    winner(state) {
      if (state.won) return FIRST_PLAYER
      return state.over && state.opponent ? OPPONENT : undefined
    },
    digest: (state) => [state, ...(state.opponent ? [state.opponent] : [])].map(boardDigest),
    values: (state, player) => ({
      ...boardValues(boardOf(state, player)),
      ...(player !== OPPONENT && { ...resultValues(state), ...mode.values?.(state) }),
    }),
  }
}
