import { optimise as optimiseMoves } from '../../src/renderer/games/sokoban/optimiser'
import { bestOf, metricsOf } from '../../src/renderer/games/sokoban/optimiser/metrics'
import { readBoard } from '../../src/renderer/games/sokoban/rules/board'
import { UsageError, type Options } from './input'
import { attempt, chosenLevels, secondsOf } from './solve'

const MEGABYTES = 1024

/** Optimises the file's best solution of each level, or else the solver's. */
export function* optimise(file: string, options: Options): Generator<string> {
  const [measure, seconds] = [options.for, secondsOf(options)]
  if (measure !== 'moves' && measure !== 'pushes')
    throw new UsageError(`--for takes moves or pushes${measure === undefined ? '' : `, not “${measure}”`}.`)
  for (const [number, level] of chosenLevels(file, options)) {
    const stored = bestOf(level.solutions, measure)
    const solved = stored === undefined ? attempt(level, seconds) : undefined
    const given = stored ?? solved?.moves
    if (!given) {
      yield JSON.stringify({ number, result: solved?.result, moves: null })
      continue
    }
    const { moves, isProved } = optimiseMoves(readBoard(level.rows), given, measure, { seconds, megabytes: MEGABYTES })
    const [result, from] = [isProved ? 'optimal' : 'best-found', solved ? 'solver' : 'file']
    yield JSON.stringify({ number, result, moves, from, before: metricsOf(given), after: metricsOf(moves) })
  }
}
