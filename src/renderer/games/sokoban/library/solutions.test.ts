import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readCollection } from '../files/read'
import { boardId } from '../rules/board'
import { libraryHost } from '../testing/host'
import { COLLECTIONS } from './documents'
import { exportCollection } from './export'
import { merge } from './merge'
import {
  bestSolution,
  idsByBoard,
  keepSolution,
  MAX_UNNAMED,
  removeSolution,
  solutionsOf,
  writeSolution,
} from './solutions'

const listed = async (host, fromFile = []) =>
  (await solutionsOf(host, 'b', { solutions: fromFile ?? [] })).map(
    ({ origin, name, moves }) => `${name ?? origin} ${moves}`,
  )

test('the first release’s solutions are the player’s own, and winning in the same way adds no copy', async () => {
  const folder = 'fixtures/release-1/folder/library'
  const files = new Map(readdirSync(folder).map((name) => [`library/${name}`, readFileSync(`${folder}/${name}`)]))
  const [host, keys] = [libraryHost(files), [...files.keys()]]
  const boards = await idsByBoard(host)
  expect(boards.size).toBe(6)
  for (const [board, [id]] of boards) {
    const [solution] = await solutionsOf(host, board)
    expect([solution.origin, solution.moves.length]).toEqual(['yours', Number(id.split('.')[1])])
    await keepSolution(host, board, solution.moves)
  }
  expect([...files.keys()]).toEqual(keys)
})

test('only an unaided win is the player’s best, and a file’s solution is listed once', async () => {
  const host = libraryHost()
  writeSolution(host, 'b', { moves: 'R', origin: 'optimiser' })
  await keepSolution(host, 'b', 'rR', 'helped')
  expect(await bestSolution(host, 'b', 'moves')).toBeUndefined()
  await keepSolution(host, 'b', 'udR')
  expect(await bestSolution(host, 'b', 'moves')).toBe('udR')
  expect(await listed(host, ['rR'])).toEqual(['yours udR', 'file rR', 'optimiser R'])
})

test('a name outlives another win, and too many wins drop only the longest that have none', async () => {
  const host = libraryHost()
  const [named, fewestPushes] = [`${'ud'.repeat(30)}RR`, `${'ud'.repeat(20)}R`]
  for (const moves of [named, fewestPushes]) await keepSolution(host, 'b', moves)
  const first = (await solutionsOf(host, 'b')).find(({ moves }) => moves === named)!
  writeSolution(host, 'b', { ...first, name: 'Scenic' }, first.id)
  await keepSolution(host, 'b', named)
  for (let detours = 0; detours < 12; detours++) await keepSolution(host, 'b', `${'ud'.repeat(detours)}RR`)
  const all = await listed(host)
  expect(all).toHaveLength(MAX_UNNAMED + 1)
  expect(all).toEqual(
    expect.arrayContaining([`Scenic ${named}`, `yours ${fewestPushes}`, 'yours RR', `yours ${'ud'.repeat(11)}RR`]),
  )
  await removeSolution(host, 'b', first)
  expect(await listed(host)).toEqual(all.slice(1))
})

test('an export holds every solution, and reads back whole', async () => {
  const collection = readCollection('######\n#@ $.#\n######\n\nSolution\nrlrR\n\n#####\n#@$.#\n#####')
  let text = ''
  const host = { ...libraryHost(), saveFile: (_name, saved) => (text = saved) }
  const board = boardId(collection.levels[0].rows)
  writeSolution(host, board, { moves: 'rR', origin: 'optimiser' })
  writeSolution(host, board, { moves: 'rlrlrR', origin: 'yours', name: 'Title: #@$.#\n#####' })
  await exportCollection(host, collection)
  expect(text).toContain('Solution 2/1 (Optimiser)\nrR')
  const solutionNames = { rlrlrR: 'Title: #@$.# #####', rR: 'Optimiser' }
  expect(readCollection(text).levels).toEqual([
    { ...collection.levels[0], solutions: ['rlrlrR', 'rlrR', 'rR'], solutionNames },
    collection.levels[1],
  ])
})

test('a solution’s name survives an import, a second import without it, and the next export', async () => {
  const board = '######\n#@ $.#\n######\n\n'
  const named = readCollection(`${board}Solution 4/1 (The (long) way)\nrlrR`)
  const stored = COLLECTIONS.unpack(COLLECTIONS.pack(merge(named, readCollection(`${board}Solution\nrlrR`))))
  let text = ''
  const host = { ...libraryHost(), saveFile: (_name, saved) => (text = saved) }
  expect(await solutionsOf(host, 'b', stored.levels[0])).toEqual([
    { moves: 'rlrR', origin: 'file', name: 'The (long) way' },
  ])
  await exportCollection(host, stored)
  expect(readCollection(text)).toEqual(named)
})
