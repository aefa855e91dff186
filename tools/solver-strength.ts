// `npx tsx tools/solver-strength.ts FOLDER` prints the table in docs/solver.md. FOLDER holds the collections below.
import { join } from 'node:path'
import { median } from './bench/measure'
import { UsageError } from './tool/input'
import { openCollection } from './tool/levels'
import { attempt } from './tool/solve'

const SECONDS_PER_LEVEL: Readonly<Record<string, number>> = {
  'microban1.xsb': 1,
  'xsokoban90.xsb': 5,
  'boxoban_hard_000.txt': 1,
  'grigr_special.xsb': 5,
  'nabokosmos.txt': 5,
  'novoban.slc': 5,
}

function printTable(folder: string | undefined): void {
  if (folder === undefined) throw new UsageError('Usage: npx tsx tools/solver-strength.ts FOLDER')
  const sets = Object.entries(SECONDS_PER_LEVEL).map(([file, limit]) => ({
    file,
    limit,
    ...openCollection(join(folder, file)),
  }))
  console.log('| Collection | Limit a level | Solved | Within 1 s | Median | Not solved |\n|---|---|---|---|---|---|')
  for (const { file, limit, levels } of sets) {
    const attempts = levels.map((level) => attempt(level, limit))
    const solved = attempts.filter(({ result }) => result === 'solved')
    const cells = [
      file,
      `${limit} s`,
      `${solved.length} of ${levels.length}`,
      solved.filter(({ seconds }) => seconds <= 1).length,
      `${(1000 * median(attempts.map(({ seconds }) => seconds))).toFixed(1)} ms`,
      attempts.flatMap(({ result }, index) => (result === 'solved' ? [] : [index + 1])).join(', '),
    ]
    console.log(`| ${cells.join(' | ')} |`)
  }
}

try {
  printTable(process.argv[2])
} catch (error) {
  if (!(error instanceof UsageError)) throw error
  console.error(error.message)
  process.exitCode = 1
}
