// This script checks the games against reference data that is other people's work, and so is not in the repository.
// `npx tsx tools/check-data.ts FOLDER`
import { deepStrictEqual, ok, throws } from 'node:assert'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { looksLikeMaze } from '../src/renderer/games/maze/files/read-maze'
import { readCollection } from '../src/renderer/games/sokoban/files/read'
import { writeCollection } from '../src/renderer/games/sokoban/files/write'
import { sokoban } from '../src/renderer/games/sokoban/rules'
import { readBoard } from '../src/renderer/games/sokoban/rules/board'
import { liveSquares, lostBoxes } from '../src/renderer/games/sokoban/rules/deadlock'
import { simulateMoves } from '../src/renderer/games/sokoban/rules/lurd'
import { decodeText } from '../src/shared/decode-text'
import { clearsBoard } from './blocks/perfect-clears'
import { openCollection } from './tool/levels'
import { openMaze } from './tool/open-maze'
import { perfectClear, type PerfectClearCase, type PrintedAnswer } from './tool/perfect-clear'
import { rotate } from './tool/rotate'

const data = process.argv[2] ?? '.'

function checkRotations(): void {
  const file = join(data, 'srs-vectors.json')
  const vectors = JSON.parse(readFileSync(file, 'utf8')) as { id: string; after: unknown }[]
  ok(vectors.length > 0)
  deepStrictEqual(
    rotate(file).map((line): unknown => JSON.parse(line)),
    vectors.map(({ id, after }) => ({ id, after })),
  )
  console.log(`tool rotate agrees with all ${vectors.length} vectors`)
}

function checkPerfectClears(): void {
  const questionsFile = join(data, 'perfect-clears.json')
  const questions = JSON.parse(readFileSync(questionsFile, 'utf8')) as (PerfectClearCase & { possible: boolean })[]
  const answers = Array.from(perfectClear(questionsFile), (line) => JSON.parse(line) as PrintedAnswer)
  ok(questions.length > 0)
  deepStrictEqual(
    answers.map(({ id, possible }) => ({ id, possible })),
    questions.map(({ id, possible }) => ({ id, possible })),
  )
  for (const [at, question] of questions.entries())
    ok(!question.possible || clearsBoard(question, answers[at]!), `The placements of ${question.id} leave cells behind`)
  console.log(`tool perfect-clear agrees with all ${questions.length} cases, and its placements play through the rules`)
}

function checkAwkwardFiles(): void {
  const awkward = join(data, 'awkward')
  const mazes = readdirSync(awkward).filter((name) => name.startsWith('maze-'))
  ok(mazes.length > 0)
  for (const name of mazes) {
    const { shortest, problem } = JSON.parse(openMaze(join(awkward, name))[0]!) as Record<string, unknown>
    deepStrictEqual([name, shortest, problem], [name, 6, null])
  }
  for (const name of readdirSync(awkward).filter((each) => each.startsWith('sokoban-'))) {
    throws(() => openMaze(join(awkward, name)), `${name} is taken for a maze`)
    const flaws = new Set(openCollection(join(awkward, name)).levels.map(({ flaw }) => flaw))
    deepStrictEqual([name, ...flaws], [name, name.includes('hexoban') ? 'hexoban' : null])
  }
  console.log(
    `tool open-maze reads all ${mazes.length} awkward mazes, and leaves the awkward Sokoban files to tool levels`,
  )
}

function checkSokobanCollections(): void {
  const folder = join(data, 'sokoban')
  const index = JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8')) as {
    file: string
    levels: number
    playable_levels: number
    embedded_solutions: number
  }[]
  for (const entry of index) {
    const collection = openCollection(join(folder, entry.file))
    const { levels } = collection
    const counts = [
      levels.length,
      levels.filter(({ flaw }) => !flaw).length,
      levels.flatMap(({ solutions }) => solutions).length,
    ]
    deepStrictEqual(
      counts,
      [entry.levels, entry.playable_levels, entry.embedded_solutions],
      `${entry.file} has ${counts.join()}`,
    )

    const text = decodeText(readFileSync(join(folder, entry.file))).replaceAll('\r\n', '\n')
    for (const part of [text, ...levels.map(({ rows }) => rows.join('\n'))])
      ok(!looksLikeMaze(part), `${entry.file} is taken for a maze`)
    const copies = [
      Buffer.from(writeCollection(collection)),
      Buffer.from(`\ufeff${text}`),
      Buffer.from(`\ufeff${text}`, 'utf16le'),
    ]
    for (const end of ['\r\n', '\r']) copies.push(Buffer.from(`\ufeff${text.replaceAll('\n', end)}`))
    for (const copy of copies) deepStrictEqual(readCollection(decodeText(copy)), collection)

    for (const { rows, solutions, title } of levels) {
      const board = readBoard(rows)
      for (const moves of solutions) {
        const [position, live] = [sokoban.start(board), liveSquares(board)]
        for (const step of simulateMoves(board, position, moves).steps) {
          sokoban.play(position, step)
          ok(
            !step.push || lostBoxes(board, live, position).length === 0,
            `A solution of ${title} in ${entry.file} is warned against`,
          )
        }
      }
    }
    console.log(
      `${entry.file}: ${counts[0]} levels and ${counts[2]} solutions, the same in every form and never warned against`,
    )
  }
}

checkRotations()
checkPerfectClears()
checkAwkwardFiles()
checkSokobanCollections()
