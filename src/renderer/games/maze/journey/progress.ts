import type { Host } from '#engine/host'
import { starsFor } from '#engine/levels'
import { canBeRecord } from '#engine/ranking'
import type { Result } from '#shared/stored/results'

export const MODE = 'journey'
/** The first version of the journey's rules has the classic levels. */
export const [CLASSIC_RULES, JOURNEY_RULES] = [1, 2]

/** The award for gems is 1 for all of them, and 2 for all of them within their par, by the margin that three stars have. */
export type GemAward = 0 | 1 | 2

export interface LevelProgress {
  readonly stars: number
  readonly gems: GemAward
  readonly moves: number
}

export const starsOf = (result: Result): number => starsFor(result, result.values.par ?? result.values.shortest ?? 0)

export function gemAwardOf(result: Pick<Result, 'values' | 'assists'>): GemAward {
  const { gems, allGems, gemPar = 0 } = result.values
  if (allGems === undefined || gems !== allGems) return 0
  return starsFor(result, gemPar) === 3 ? 2 : 1
}

const winsOf = (host: Pick<Host, 'results'>, rules: number): Result[] =>
  host
    .results(MODE)
    .filter((result) => result.rules === rules && !result.set && canBeRecord(result, { by: 'moves', best: 'lowest' }))

/** Returns the best of each kind that has been done on each level, by the level's id. They may come from different runs. */
export function progressByLevel(host: Pick<Host, 'results'>): Map<string | undefined, LevelProgress> {
  const levels = new Map<string | undefined, LevelProgress>()
  for (const result of winsOf(host, JOURNEY_RULES)) {
    const { stars = 0, gems = 0, moves = Infinity } = levels.get(result.board) ?? {}
    levels.set(result.board, {
      stars: Math.max(stars, starsOf(result)),
      gems: Math.max(gems, gemAwardOf(result)) as GemAward,
      moves: Math.min(moves, result.values.moves ?? Infinity),
    })
  }
  return levels
}

/** Returns how many levels into the journey the classic levels have brought the player. Both have the same first five worlds. */
export function levelsCarriedOver(host: Pick<Host, 'results'>): number {
  const solved = new Set(winsOf(host, CLASSIC_RULES).map(({ level }) => level))
  let count = 0
  while (solved.has(count + 1)) count++
  return count
}
