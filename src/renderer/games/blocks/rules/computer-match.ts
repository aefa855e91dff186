import * as v from 'valibot'
import type { Emit, Rules, Values } from '#engine/rules/rules'
import { integerBetween } from '#engine/rules/setup'
import { FIRST_PLAYER } from '#shared/stored/input'
import {
  adoptMatch,
  asMatch,
  roundsOf,
  timeInBreaks,
  type ComputerMatchEvent,
  type ComputerMatchSetup,
  type ComputerMatchState,
} from './computer-match-state'
import { checkFinesse } from './finesse'
import { advanceMatch, applyToMatch, matchRules, type HooksOf } from './match'
import { MAX_FIRST_TO, NO_HANDICAPS, STRENGTH_COUNT } from './match-options'
import { hooksOf, leaderOf } from './match-rounds'
import type { MatchEvent, MatchState } from './match-state'
import { win } from './mode-hooks'
import { MODERN } from './rule-set'
import { countPress, updateStats } from './run-stats'
import { boardValues, newState, SOLO_STATE_FORMAT } from './solo'
import { boardOf, OPPONENT } from './state'

export const ComputerMatchSetupSchema = v.object({
  strength: integerBetween(1, STRENGTH_COUNT),
  firstTo: integerBetween(1, MAX_FIRST_TO),
})

/**
 * Even the weakest computer hardly ever tops out by itself, and a new player sends it very little. So the player takes
 * a quarter of the garbage, and that computer takes double.
 */
const WEAKEST_HANDICAPS = [
  { ...NO_HANDICAPS, garbageTaken: 25 },
  { ...NO_HANDICAPS, garbageTaken: 200 },
] as const

function start({ strength, firstTo }: ComputerMatchSetup, seed: string): ComputerMatchState {
  const handicaps = strength === 1 ? WEAKEST_HANDICAPS : ([NO_HANDICAPS, NO_HANDICAPS] as const)
  const match = matchRules.start({ firstTo, handicaps }, seed)
  const [own, computer] = match.contestants
  const state = newState({ ruleSet: MODERN, opponentStrength: strength }, seed)
  return { ...state, ...own.board, opponent: computer.board, match: roundsOf(match) }
}

/** Translates an event of the match into the event that a run for one would emit. */
function dispatchEvent(state: ComputerMatchState, event: MatchEvent, emit: Emit<ComputerMatchEvent>): void {
  if (event.type === 'board') emit(event.player === OPPONENT ? { type: 'opponent', event: event.event } : event.event)
  else if (event.type === 'attacked' && event.player === FIRST_PLAYER) emit({ type: 'garbage-queued' })
  else if (event.type === 'match-ended' && event.winner === FIRST_PLAYER) win(state, emit)
  else if (event.type !== 'match-ended' && !('player' in event)) emit(event)
}

/** Lets the rules of a match for two take a step, with the player's stats kept as in any run for one. */
function step<Result>(
  state: ComputerMatchState,
  emit: Emit<ComputerMatchEvent>,
  take: (match: MatchState, emit: Emit<MatchEvent>, hooks: HooksOf) => Result,
): Result {
  const match = asMatch(state)
  const emitFromMatch: Emit<MatchEvent> = (event) => {
    // A listener reads the state as it hears of the event.
    adoptMatch(state, match)
    dispatchEvent(state, event, emit)
  }
  const result = take(match, emitFromMatch, (_match, player) => {
    const hooks = hooksOf(match, player, emitFromMatch)
    if (player === OPPONENT) return hooks
    return {
      ...hooks,
      acceptsLock: () => checkFinesse(state, emit),
      locked(clear) {
        updateStats(state, emit)
        hooks.locked?.(clear)
      },
    }
  })
  adoptMatch(state, match)
  return result
}

function values(state: ComputerMatchState, player: number): Values {
  const { round, firstTo, standings } = state.match
  const [own, other] = player === OPPONENT ? standings.toReversed() : standings
  return {
    ...boardValues(boardOf(state, player)),
    ...(player !== OPPONENT && { faults: state.stats.faults }),
    round,
    firstTo,
    roundsWon: own!.roundsWon,
    breaks: timeInBreaks(state),
    roundsLost: other!.roundsWon,
  }
}

const isFinished = ({ match }: ComputerMatchState): boolean => match.stage === 'finished'

/** These are the rules of versus for one from version 2 on: a match for two, whose second player is the computer. */
export const computerMatchRules: Rules<ComputerMatchSetup, ComputerMatchState, ComputerMatchEvent> = {
  // This state holds a state for one and a match's state, so its format rises with either of theirs.
  stateFormat: SOLO_STATE_FORMAT + matchRules.stateFormat!,
  setup: ComputerMatchSetupSchema,
  start,
  advance: (state, time, emit) => step(state, emit, (match, ...rest) => advanceMatch(match, time, ...rest)),
  apply(state, input, emit) {
    const isPress = input.player !== OPPONENT && state.match.stage === 'playing'
    const counted = step(state, emit, (match, ...rest) => applyToMatch(match, input, ...rest))
    if (counted && isPress) countPress(state, input.action)
    return counted
  },
  playerCount: () => OPPONENT,
  outcome(state) {
    if (state.won) return 'won'
    return isFinished(state) ? 'lost' : undefined
  },
  winner: (state) => (isFinished(state) ? (leaderOf(asMatch(state)) ?? undefined) : undefined),
  values,
  digest: (state) => matchRules.digest(asMatch(state)),
}
