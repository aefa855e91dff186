import { expect, test } from 'vitest'
import { readDocument } from './document'
import { RESULTS_FORMAT, tableKey } from './results'
import { readJournal } from './run'
import { SETTINGS_FORMAT } from './settings'

const migrated = (old: object) =>
  readDocument(RESULTS_FORMAT, { version: 1, results: [{ id: 'a', outcome: 'won', values: {}, endedAt: 1, ...old }] })

test.each([
  [{ game: 'blocks', mode: 'sprint', table: '' }, { options: {} }],
  [{ game: 'maze', mode: 'custom', table: '16-11' }, { options: { width: 16, height: 11 } }],
  [{ game: 'shooter', mode: 'practice', table: '10-2' }, { options: { part: 10, difficulty: 2 } }],
  [
    { game: 'maze', mode: 'journey', table: '7', level: 7 },
    { board: '7', options: {} },
  ],
  [
    { game: 'sokoban', mode: 'endless', table: '123', set: 'given' },
    { board: '123', options: {} },
  ],
  [
    { game: 'maze', mode: 'custom', table: '-' },
    { board: '-', options: {} },
  ],
])('the version 1 result %j keeps a table of its own', (old, table) => {
  const { status, value = [] } = migrated(old)
  const [{ rules, board, options }] = value
  expect({ status, rules, board, options }).toEqual({ status: 'ok', rules: 1, ...table })
})

test('a table is told by its options’ names and the rules’ version, and not by their order', () => {
  const table = { game: 'maze', mode: 'custom', rules: 1, options: { width: 5, height: 9 } }
  expect(tableKey({ ...table, options: { height: 9, width: 5 } })).toBe(tableKey(table))
  expect(tableKey({ ...table, options: { width: 9, height: 5 } })).not.toBe(tableKey(table))
  expect(tableKey({ ...table, rules: 2 })).not.toBe(tableKey(table))
})

test('a version 1 journal reads as the first player’s, and the computer’s inputs as the second’s', () => {
  const header = {
    version: 1,
    id: 'a',
    game: 'blocks',
    mode: 'versus',
    rules: 1,
    seed: 's',
    seedChosen: false,
    setup: {},
  }
  const entry = {
    from: 0,
    time: 9,
    inputs: [
      [1, 'slide', -1],
      [2, 'rival+left'],
    ],
  }
  expect(readJournal(`${JSON.stringify(header)}\n${JSON.stringify(entry)}\n`).value?.log).toEqual([
    { time: 1, player: 1, action: 'slide', args: [-1] },
    { time: 2, player: 2, action: '+left', args: [] },
  ])
})

test('version 1 settings keep how far the campaign had got, as a milestone', () => {
  expect(
    readDocument(SETTINGS_FORMAT, { version: 1, options: { 'shooter.reached': 4, 'blocks.das': 90 } }).value,
  ).toEqual({
    options: { 'blocks.das': 90 },
    milestones: { 'shooter.reached': 4 },
  })
})
