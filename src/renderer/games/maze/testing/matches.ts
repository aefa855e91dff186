import { range } from '#engine/rules/numbers'
import type { Run } from '#engine/session/run'
import { newRun } from '#engine/testing/runs'
import { handicapOf, offerHandicap } from '../handicaps'
import { NO_HANDICAP, versusRules, type VersusSetup } from '../rules/versus'
import { versusBots, type Skill } from './bots'

export type Handicaps = VersusSetup['handicaps']

/** The stronger bot of a pairing is the first player. */
export interface Pairing {
  readonly skills: readonly [Skill, Skill]
  readonly minutes: number
}

export const NO_HANDICAPS: Handicaps = [NO_HANDICAP, NO_HANDICAP]

export function playMatch({ skills, minutes }: Pairing, handicaps: Handicaps, seed: string): Run {
  const run = newRun(versusRules, { minutes, handicaps }, seed) as Run
  versusBots(run, skills)(Infinity)
  return run
}

/** Returns the first player's percentage of some matches, in which a draw counts as half. */
export function winRate(pairing: Pairing, handicaps: Handicaps, matches: number, seed: string): number {
  const winners = range(1, matches).map((match) => playMatch(pairing, handicaps, `${seed} ${match}`).winner)
  return (100 * winners.reduce<number>((sum, winner) => sum + (winner ? Number(winner === 1) : 0.5), 0)) / matches
}

/** Plays some matches from no handicaps, taking every offer, and returns the handicaps that stand after them. */
export function followOffers(pairing: Pairing, matches: number, seed: string): Handicaps {
  let handicaps = NO_HANDICAPS
  for (const match of range(1, matches)) {
    const run = playMatch(pairing, handicaps, `${seed} ${match}`)
    const players = handicaps.map((own, index) => ({ options: { ...own }, values: run.valuesOf(index + 1) }))
    const offer = offerHandicap({ mode: 'time-attack', options: { minutes: pairing.minutes }, players })
    if (offer) handicaps = [handicapOf(offer.changes[0]), handicapOf(offer.changes[1])]
  }
  return handicaps
}
