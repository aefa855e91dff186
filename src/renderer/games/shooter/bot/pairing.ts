// These functions measure how a strong and a weak autopilot fare together, in seeded runs of Endless on Ace.
import type { FinishedMatch } from '#engine/game'
import type { Numbers } from '#engine/mode'
import { newRun } from '#engine/testing/runs'
import { rulesOf } from '../campaign'
import type { Pilot } from '../campaign/state'
import { flyUntil, NEWCOMER, REGULAR } from './autopilot'

const SKILLS = [REGULAR, NEWCOMER]
const CHECK_EVERY_MS = 600

/** Flies one run. Each list has the strong player first, and `swapped` changes their seats, so that no seat is favoured. */
function fly(seed: string, handicaps: readonly Numbers[], swapped: boolean, until: 'some' | 'every'): FinishedMatch {
  const seated = <Each>(list: readonly Each[]): readonly Each[] => (swapped ? list.toReversed() : list)
  const players = seated(handicaps).map((own) => ({ plane: 0, spareLives: 0, shield: 0, ...own }))
  const run = newRun(rulesOf('endless', 2), { mode: 'endless', difficulty: 2, start: 1, players }, seed)
  const hasBeenOut = ({ firstOutAt }: Pilot): boolean => firstOutAt !== null
  while (!run.state.pilots[until](hasBeenOut)) flyUntil(run, run.time + CHECK_EVERY_MS, ...seated(SKILLS))
  // A player who is not out yet has lasted longer, even if the other went out at this very moment.
  run.advanceTo(run.time + 10)
  const results = seated(players.map((options, index) => ({ options, values: run.valuesOf(index + 1) })))
  return { mode: 'endless', options: { difficulty: 2 }, players: results }
}

/** Plays a run until each player has been out of lives, which is all that an offer needs. */
export const playMatch = (number: number, handicaps: readonly Numbers[]): FinishedMatch =>
  fly(`series ${number}`, handicaps, number % 2 === 1, 'every')

/** The strong player outlasts the weak one if the weak one is the first to be out of lives. */
export const strongOutlasts = ({ players: [strong, weak] }: FinishedMatch): boolean =>
  strong!.values.lasted! > weak!.values.lasted!

/** Counts the runs in which the strong player outlasts the weak one. Their seeds are not those of `playMatch`. */
export function countOutlasting(runs: number, handicaps: readonly Numbers[]): number {
  let count = 0
  for (let number = 0; number < runs; number++)
    count += Number(strongOutlasts(fly(`sample ${number}`, handicaps, number % 2 === 1, 'some')))
  return count
}
