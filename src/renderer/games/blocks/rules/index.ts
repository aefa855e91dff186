import { ruleVersions, type Rules } from '#engine/rules/rules'
import { computerMatchRules } from './computer-match'
import type { ComputerMatchSetup } from './computer-match-state'
import { matchRules } from './match'
import type { MatchEvent, MatchSetup, MatchState } from './match-state'
import { definitionOf, SetupSchema, type Setup } from './modes'
import { perfectClearRules, type PerfectClearSetup } from './perfect-clear'
import { puzzleRules } from './puzzle'
import type { PuzzleSetup } from './puzzle-setup'
import { sharedBoardRules, type SharedBoardSetup } from './shared-board'
import { newState, soloRules } from './solo'
import type { GameEvent, State } from './state'

/** These are the rules of every mode that needs nothing but its definition. */
export const rules = soloRules<Setup, State>({
  setup: SetupSchema,
  start: (setup, seed) => newState(definitionOf(setup), seed),
})

export type AnySetup = Setup | MatchSetup | ComputerMatchSetup | PuzzleSetup | PerfectClearSetup | SharedBoardSetup
export type AnyState = State | MatchState
export type AnyEvent = GameEvent | MatchEvent

export const isMatch = (state: Readonly<AnyState>): state is MatchState => 'contestants' in state

export const rulesFor = ruleVersions<Rules<AnySetup, AnyState, AnyEvent>>(
  {
    marathon: [rules],
    zen: [rules],
    sprint: [rules],
    ultra: [rules],
    dig: [rules],
    versus: [rules, computerMatchRules],
    finesse: [rules],
    master: [rules],
    retro: [rules],
    puzzle: [puzzleRules],
    'perfect-clear': [perfectClearRules],
    'custom-rules': [rules],
    'shared-board': [sharedBoardRules],
  },
  { versus: [matchRules] },
)
