import type { FinishedMatch, HandicapOffer } from '#engine/game'
import type { Numbers } from '#engine/mode'
import { clamp, range } from '#engine/rules/numbers'
import { NO_HANDICAPS, type Handicaps } from '../rules/match-options'

const handicaps = (fallSpeed: number, garbageTaken: number, startRows: number): Handicaps => ({
  fallSpeed,
  garbageTaken,
  startRows,
})

/** Each step has the handicaps of the player who is helped, then the other's, and helps more than the one before. */
const STEPS: readonly (readonly [helped: Handicaps, other: Handicaps])[] = [
  [NO_HANDICAPS, NO_HANDICAPS],
  [handicaps(100, 75, 0), handicaps(100, 100, 0)],
  [handicaps(100, 75, 0), handicaps(100, 125, 0)],
  [handicaps(100, 60, 0), handicaps(100, 125, 2)],
  [handicaps(100, 50, 0), handicaps(100, 150, 2)],
  [handicaps(100, 50, 0), handicaps(200, 175, 4)],
  [handicaps(100, 40, 0), handicaps(200, 175, 4)],
  [handicaps(75, 40, 0), handicaps(200, 200, 4)],
  [handicaps(75, 30, 0), handicaps(200, 200, 6)],
  [handicaps(75, 25, 0), handicaps(400, 250, 6)],
  [handicaps(50, 25, 0), handicaps(400, 300, 8)],
  [handicaps(50, 20, 0), handicaps(800, 300, 8)],
  [handicaps(50, 15, 0), handicaps(800, 400, 10)],
  [handicaps(50, 10, 0), handicaps(1200, 400, 10)],
  [handicaps(25, 10, 0), handicaps(1200, 600, 12)],
  [handicaps(25, 10, 0), handicaps(1600, 800, 12)],
  [handicaps(25, 10, 0), handicaps(2400, 800, 14)],
]
export const LAST_STEP = STEPS.length - 1

/** A winner had it easy if they ended their rounds with this many rows to spare, on average. */
const EASY_SPARE_ROWS = 12
const STEPS_PER_DOUBLING = 8
const LARGEST_FIRST_STEP = 11

/** Returns both players' handicaps at a step. A step above 0 helps the first player, and one below 0 the second. */
export function handicapsAt(step: number): readonly [Handicaps, Handicaps] {
  const [helped, other] = STEPS[Math.abs(step)]!
  return step >= 0 ? [helped, other] : [other, helped]
}

/** Returns a rough measure of a player's handicaps, so that those set by hand can be matched to a step. */
function difficultyOf(options: Numbers): number {
  const { fallSpeed, garbageTaken, startRows } = { ...NO_HANDICAPS, ...options }
  return Math.log2(garbageTaken) + Math.log2(fallSpeed) / 4 + startRows / 6
}

/** Returns the step that is nearest to the two players' handicaps. */
export function stepOf(players: readonly Numbers[]): number {
  const helpOf = ([first = {}, second = {}]: readonly Numbers[]): number => difficultyOf(second) - difficultyOf(first)
  const distance = (step: number): number => Math.abs(helpOf(handicapsAt(step)) - helpOf(players))
  return range(-LAST_STEP, LAST_STEP).reduce((best, step) => (distance(step) < distance(best) ? step : best))
}

/** The first offer skips some steps, according to the ratio of the winner's lines to the loser's. */
function firstStepFor(winnerLines: number, loserLines: number): number {
  // The added lines keep a very short match from giving a large ratio.
  const doublings = Math.log2((winnerLines + 5) / (loserLines + 5))
  return clamp(Math.round(STEPS_PER_DOUBLING * doublings), 2, LARGEST_FIRST_STEP)
}

/**
 * Offers to help a player who took no round. If the winner was the one being helped, that takes some of the help back.
 * A match between equals often ends to nil too, so players without handicaps get an offer only after an easy win.
 */
export function offerHandicap({ players }: FinishedMatch): HandicapOffer | undefined {
  const loserIndex = players.findIndex(({ values }) => values.roundsWon === 0)
  if (loserIndex === -1) return undefined
  const { roundsWon = 0, spareRows = 0, lines = 0 } = players[1 - loserIndex]!.values
  const step = stepOf(players.map(({ options }) => options))
  const wasEasy = spareRows >= EASY_SPARE_ROWS * roundsWon
  if (roundsWon === 0 || (step === 0 && !wasEasy)) return undefined

  const laterDistance = wasEasy ? 2 : 1
  const distance = step === 0 ? firstStepFor(lines, players[loserIndex]!.values.lines ?? 0) : laterDistance
  const moved = clamp(step + (loserIndex === 0 ? distance : -distance), -LAST_STEP, LAST_STEP)
  // A handicap that is taken back stops at none, and never passes to the other player.
  const next = moved * step < 0 ? 0 : moved
  return next === step ? undefined : { helps: loserIndex + 1, changes: handicapsAt(next) }
}
