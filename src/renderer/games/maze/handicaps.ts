import type { FinishedMatch, HandicapOffer } from '#engine/game'
import type { Numbers } from '#engine/mode'
import { clamp, range } from '#engine/rules/numbers'
import { FULL_SIZE, MAX_HEAD_START, MIN_SIZE, SIZE_STEP } from './rules/limits'
import { NO_HANDICAP, sideOf, type Handicap } from './rules/versus'

/** A match is lopsided if the counts of mazes differ by this many. */
const LOPSIDED_MAZES = 2
/**
 * Luck is a part of any margin, so an offer makes up only a share of it. Handicaps that are already set have earlier
 * matches behind them, and so are moved by less.
 */
const SHARE = { first: 0.95, later: 0.35 }
/** A longer head start would leave the foxes far apart on the track, so smaller mazes make up the rest. */
const USUAL_HEAD_START = 3

type Side = FinishedMatch['players'][number]

export const handicapOf = ({ headStart = 0, mazeSize = FULL_SIZE }: Numbers = {}): Handicap => ({ headStart, mazeSize })

const scoreOf = ({ values: { mazes = 0, progress = 0 } }: Side): number => mazes + progress / 100
const isSame = (a: Handicap, b: Handicap): boolean => a.headStart === b.headStart && a.mazeSize === b.mazeSize

/** The time that a maze takes grows faster than its side, and more slowly than its area. */
const effortOf = (solved: number, mazeSize: number): number => sideOf(solved, mazeSize) ** 1.5

/** Returns how many mazes of a size a player would have solved with the effort that they made in the match. */
function solvedAt(mazeSize: number, side: Side): number {
  const played = handicapOf(side.options)
  const solved = scoreOf(side) - played.headStart
  let effort = 0
  for (let maze = 0; maze < solved; maze++) effort += effortOf(maze, played.mazeSize) * Math.min(1, solved - maze)
  let maze = 0
  while (effort >= effortOf(maze, mazeSize)) effort -= effortOf(maze++, mazeSize)
  return maze + effort / effortOf(maze, mazeSize)
}

/** Returns the handicap that would have brought a player nearest to a score. */
function handicapToReach(score: number, side: Side): Handicap {
  const shortfallAt = (mazeSize: number): number => score - solvedAt(mazeSize, side)
  if (shortfallAt(MIN_SIZE) > USUAL_HEAD_START)
    return { headStart: Math.min(Math.round(shortfallAt(MIN_SIZE)), MAX_HEAD_START), mazeSize: MIN_SIZE }
  const headStart = clamp(Math.floor(shortfallAt(FULL_SIZE)), 0, USUAL_HEAD_START)
  const errorAt = (mazeSize: number): number => Math.abs(shortfallAt(mazeSize) - headStart)
  const mazeSize = range(MIN_SIZE, FULL_SIZE, SIZE_STEP).reduce((best, size) =>
    errorAt(size) <= errorAt(best) ? size : best,
  )
  return { headStart, mazeSize }
}

/** Returns handicaps that would narrow a lopsided match. A winner's own help is taken back before the loser gets any. */
export function offerHandicap({ players }: FinishedMatch): HandicapOffer | undefined {
  const [first = 0, second = 0] = players.map(({ values }) => values.mazes)
  if (Math.abs(first - second) < LOPSIDED_MAZES) return undefined

  const scores = players.map(scoreOf)
  const [winner, loser] = first > second ? ([0, 1] as const) : ([1, 0] as const)
  const margin = scores[winner]! - scores[loser]!
  const before = players.map(({ options }) => handicapOf(options))
  const share = before.every((each) => isSame(each, NO_HANDICAP)) ? SHARE.first : SHARE.later
  const after = [...before]
  const winnerTarget = scores[winner]! - margin * share
  // This much of the change is left over once the winner has no help at all.
  const remainder = solvedAt(FULL_SIZE, players[winner]!) - winnerTarget
  if (remainder <= 0) {
    after[winner] = handicapToReach(winnerTarget, players[winner]!)
  } else {
    after[winner] = NO_HANDICAP
    after[loser] = handicapToReach(scores[loser]! + remainder, players[loser]!)
  }
  if (after.every((each, index) => isSame(each, before[index]!))) return undefined
  return { helps: loser + 1, changes: after.map((each) => ({ ...each })) }
}
