import type { FinishedMatch, HandicapOffer } from '#engine/game'
import type { Numbers } from '#engine/mode'

/** These handicaps go from the least help to the most, and an offer moves along them. */
export const HANDICAP_STEPS = [
  { spareLives: 0, shield: 0 },
  { spareLives: 1, shield: 0 },
  { spareLives: 1, shield: 1 },
  { spareLives: 2, shield: 1 },
  { spareLives: 2, shield: 2 },
  { spareLives: 3, shield: 2 },
  { spareLives: 3, shield: 3 },
  { spareLives: 4, shield: 3 },
  { spareLives: 4, shield: 4 },
  { spareLives: 5, shield: 5 },
  { spareLives: 6, shield: 6 },
  { spareLives: 6, shield: 7 },
] as const
/** A run is lopsided if one player lasted this many times as long as the other, and this much longer. */
const LOPSIDED = { ratio: 1.25, ms: 15_000 }
/** A handicap is taken back less readily than it is given, so that one good run does not lose it. */
const TAKE_BACK_RATIO = 1.5
/** One run says little, so an offer moves by one step, or by two if one player lasted this many times as long. */
const TWO_STEP_RATIO = 1.8

/** Returns the highest step that a player's own options reach. */
const stepOf = ({ spareLives = 0, shield = 0 }: Numbers): number =>
  HANDICAP_STEPS.findLastIndex((step) => step.spareLives <= spareLives && step.shield <= shield)

/** Offers help to a player who ran out of lives far sooner than their partner. If the partner has help, it takes that back first. */
export function offerHandicap({ players }: FinishedMatch): HandicapOffer | undefined {
  const lasted = players.map(({ values }) => values.lasted ?? 0)
  const shorter = Math.min(...lasted)
  const longer = Math.max(...lasted)
  if (longer < LOPSIDED.ratio * shorter || longer - shorter < LOPSIDED.ms) return undefined

  const weaker = lasted.indexOf(shorter)
  const steps = longer >= TWO_STEP_RATIO * shorter ? 2 : 1
  const own = players[weaker]!.options
  const other = players[1 - weaker]!.options
  const changes: Numbers[] = [{}, {}]
  if (other.spareLives || other.shield) {
    if (longer < TAKE_BACK_RATIO * shorter) return undefined
    changes[1 - weaker] = HANDICAP_STEPS[Math.max(0, stepOf(other) - steps)]!
  } else {
    if (stepOf(own) === HANDICAP_STEPS.length - 1) return undefined
    const { spareLives, shield } = HANDICAP_STEPS[Math.min(HANDICAP_STEPS.length - 1, stepOf(own) + steps)]!
    // A player may have chosen more of one handicap than the step has, and keeps it.
    changes[weaker] = {
      spareLives: Math.max(spareLives, own.spareLives ?? 0),
      shield: Math.max(shield, own.shield ?? 0),
    }
  }
  return { helps: weaker + 1, changes }
}
