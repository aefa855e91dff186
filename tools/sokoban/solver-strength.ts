// `npx tsx tools/sokoban/solver-strength.ts FOLDER...` prints the table in docs/development/solver.md, for the
// collections in the folders.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { median } from '../bench/support/measure'
import { UsageError } from '../tool/input'
import { openCollection } from '../tool/levels'
import { attempt } from '../tool/solve'

interface Row {
  readonly file: string
  readonly limit: number
  /** The even-numbered levels of some files are kept out of tuning, so each half has its own row. */
  readonly half?: 'odd' | 'even'
}

const ROWS: readonly Row[] = [
  { file: 'microban1.xsb', limit: 1 },
  { file: 'xsokoban90.xsb', limit: 5 },
  { file: 'boxoban_hard_000.txt', limit: 1 },
  { file: 'grigr_special.xsb', limit: 5 },
  { file: 'nabokosmos.txt', limit: 5 },
  { file: 'novoban.slc', limit: 5 },
  { file: 'sasquatch_III.xsb', limit: 5, half: 'odd' },
  { file: 'sasquatch_IV.xsb', limit: 5, half: 'odd' },
  { file: 'sasquatch_III.xsb', limit: 5, half: 'even' },
  { file: 'sasquatch_IV.xsb', limit: 5, half: 'even' },
]

function printTable(folders: readonly string[]): void {
  const sets = ROWS.flatMap((row) => {
    const path = folders.map((folder) => join(folder, row.file)).find(existsSync)
    return path === undefined ? [] : [{ ...row, ...openCollection(path) }]
  })
  if (sets.length === 0)
    throw new UsageError(
      'Usage: npx tsx tools/sokoban/solver-strength.ts FOLDER... (no collection of docs/development/solver.md was found)',
    )
  console.log('| Collection | Limit a level | Solved | Within 1 s | Median | Not solved |\n|---|---|---|---|---|---|')
  for (const { file, limit, half, levels } of sets) {
    const attempts = levels
      .map((level, index) => ({ level, number: index + 1 }))
      .filter(({ number }) => !half || half === (number % 2 === 1 ? 'odd' : 'even'))
      .map(({ level, number }) => ({ number, ...attempt(level, limit) }))
    const solved = attempts.filter(({ result }) => result === 'solved')
    const cells = [
      half ? `${file}, ${half}` : file,
      `${limit} s`,
      `${solved.length} of ${attempts.length}`,
      solved.filter(({ seconds }) => seconds <= 1).length,
      `${(1000 * median(attempts.map(({ seconds }) => seconds))).toFixed(1)} ms`,
      attempts.flatMap(({ result, number }) => (result === 'solved' ? [] : [number])).join(', '),
    ]
    console.log(`| ${cells.join(' | ')} |`)
  }
}

try {
  printTable(process.argv.slice(2))
} catch (error) {
  if (!(error instanceof UsageError)) throw error
  console.error(error.message)
  process.exitCode = 1
}
