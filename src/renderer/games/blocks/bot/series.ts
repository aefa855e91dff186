import { joinPlayerOptions } from '#engine/players'
import { Run } from '#engine/session/run'
import { BOTH_PLAYERS } from '#shared/stored/players'
import { FIRST_PROFILE } from '#shared/stored/profiles'
import { matchRules } from '../rules/match'
import type { MatchEvent, MatchSetup, MatchState } from '../rules/match-state'
import { handicapsAt, offerHandicap, stepOf } from '../versus/handicap-offer'
import { playMatch } from './match'
import type { Strength } from './strengths'

export type MatchRun = Run<MatchState, MatchEvent>

/** The players are those that `--players=2` seats on a new device, so that the app can continue the match. */
export function newMatch(setup: MatchSetup, seed: string): MatchRun {
  const options = { firstTo: setup.firstTo, ...joinPlayerOptions(setup.handicaps) }
  const header = { id: 'bot', game: 'blocks', mode: 'versus', rules: 1, seed, seedChosen: false, setup, options }
  return new Run<MatchState, MatchEvent>(matchRules, { ...header, players: [{ profile: FIRST_PROFILE }, {}] })
}

export interface PlayedMatch {
  /** The match was played at this step of handicaps, and the game's offer after it leads to `nextStep`. */
  readonly step: number
  readonly nextStep: number
  readonly winner: number | undefined
  readonly rounds: number
  readonly time: number
}

/** Has two bots play a match of the default length. */
export function playAtStep(strengths: readonly Strength[], step: number, seed: string): PlayedMatch {
  const handicaps = handicapsAt(step)
  const run = newMatch({ firstTo: 2, handicaps }, seed)
  playMatch(run, strengths)
  const players = BOTH_PLAYERS.map((player) => ({ options: handicaps[player - 1]!, values: run.valuesOf(player) }))
  const offer = offerHandicap({ mode: 'versus', options: { firstTo: 2 }, players })
  const nextStep = offer ? stepOf(offer.changes) : step
  return { step, nextStep, winner: run.winner, rounds: run.state.round, time: run.time }
}

/** Has two bots play a match on each seed. They begin with no handicaps, and accept every offer. */
export function followOffers(strengths: readonly Strength[], seeds: readonly string[]): PlayedMatch[] {
  const played: PlayedMatch[] = []
  for (const seed of seeds) played.push(playAtStep(strengths, played.at(-1)?.nextStep ?? 0, seed))
  return played
}
