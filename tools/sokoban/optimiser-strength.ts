// `npx tsx tools/sokoban/optimiser-strength.ts FILE [SECONDS] [LAYOUTS]` prints the figures in
// docs/development/solver.md.
// It optimises the solver's solutions, and compares them with an exact search of up to LAYOUTS layouts a level.
import { optimise } from '../../src/renderer/games/sokoban/optimiser'
import { metricsOf } from '../../src/renderer/games/sokoban/optimiser/metrics'
import { readBoard } from '../../src/renderer/games/sokoban/rules/board'
import { fewest } from '../../src/renderer/games/sokoban/testing/exact-search'
import { UsageError } from '../tool/input'
import { openCollection } from '../tool/levels'
import { attempt } from '../tool/solve'

const SOLVER_SECONDS = 10

function printTable(file: string | undefined, seconds: number, maxLayouts: number): void {
  if (file === undefined || !(seconds > 0 && maxLayouts >= 0))
    throw new UsageError('Usage: npx tsx tools/sokoban/optimiser-strength.ts FILE [SECONDS] [LAYOUTS]')
  const solved = openCollection(file).levels.flatMap((level, index) => {
    const { moves } = attempt(level, SOLVER_SECONDS)
    return moves ? [{ number: index + 1, board: readBoard(level.rows), moves }] : []
  })
  console.log(
    '| For | Levels | Solver | Optimiser | Proved | Settled | Solver at the fewest | Optimiser at the fewest | Missed |',
  )
  console.log(`${'|---'.repeat(9)}|`)
  for (const measure of ['pushes', 'moves'] as const) {
    const trials = solved.map(({ number, board, moves }) => {
      const { moves: better, isProved } = optimise(board, moves, measure, { seconds, megabytes: 700 })
      const [before, after, exact] = [
        metricsOf(moves)[measure],
        metricsOf(better)[measure],
        fewest(board, measure, maxLayouts),
      ]
      if (exact !== undefined && (after < exact || (isProved && after > exact)))
        throw new Error(`Level ${number}: the optimiser’s ${after} ${measure} contradict the exact ${exact}.`)
      return { number, before, after, exact, isProved }
    })
    const settled = trials.filter(({ exact }) => exact !== undefined)
    const missed = settled.filter(({ after, exact }) => after !== exact)
    const cells = [
      measure,
      trials.length,
      trials.reduce((sum, { before }) => sum + before, 0),
      trials.reduce((sum, { after }) => sum + after, 0),
      trials.filter(({ isProved }) => isProved).length,
      settled.length,
      settled.filter(({ before, exact }) => before === exact).length,
      settled.length - missed.length,
      missed.map(({ number }) => number).join(', '),
    ]
    console.log(`| ${cells.join(' | ')} |`)
  }
}

try {
  printTable(process.argv[2], Number(process.argv[3] ?? 2), Number(process.argv[4] ?? 400_000))
} catch (error) {
  if (!(error instanceof UsageError)) throw error
  console.error(error.message)
  process.exitCode = 1
}
