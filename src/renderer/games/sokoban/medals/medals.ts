import { starsFor } from '#engine/levels'
import { different, isWon } from '#engine/medals/goal'
import type { Medal } from '#engine/medals/medal'
import type { Result } from '#shared/stored/results'
import { builtInBoardId, LEVELS, type BuiltInLevel, type PackId } from '../levels'

const BY_BOARD = new Map<string | undefined, BuiltInLevel>(LEVELS.map((level) => [builtInBoardId(level), level]))

/** Returns the goal of solving this many different built-in levels that pass a test. */
function solve(count: number, test = (_level: BuiltInLevel, _result: Result): boolean => true): Omit<Medal, 'tier'> {
  function when(result: Result): boolean {
    const level = BY_BOARD.get(result.board)
    return isWon(result) && level !== undefined && test(level, result)
  }
  return { modes: ['levels'], when, measure: different(count) }
}

const solveIn = (wanted: PackId, count = 10): Omit<Medal, 'tier'> => solve(count, ({ pack }) => pack === wanted)

export const MEDALS = {
  apprentice: { tier: 'bronze', ...solve(5), allowsHelp: true },
  specialDelivery: {
    tier: 'bronze',
    modes: ['levels'],
    when: (result) => isWon(result) && result.set !== undefined && !BY_BOARD.has(result.board),
    allowsHelp: true,
  },
  porch: { tier: 'bronze', ...solveIn('porch', 30) },
  tidy: { tier: 'silver', ...solve(25, ({ solution }, result) => starsFor(result, solution.length) === 3) },
  greenhouse: { tier: 'silver', ...solveIn('greenhouse') },
  harbour: { tier: 'silver', ...solveIn('harbour') },
  library: { tier: 'silver', ...solveIn('library') },
  railway: { tier: 'silver', ...solveIn('railway') },
  museum: { tier: 'silver', ...solveIn('museum') },
  observatory: { tier: 'gold', ...solveIn('observatory') },
  vault: { tier: 'gold', ...solveIn('vault') },
  bullseye: {
    tier: 'gold',
    modes: ['endless'],
    when: (result) => isWon(result) && result.options.difficulty === 3 && (result.values.ofPar ?? 0) >= 100,
  },
  masterKey: { tier: 'gold', ...solve(LEVELS.length) },
} satisfies Record<string, Medal>

export type MedalId = keyof typeof MEDALS
