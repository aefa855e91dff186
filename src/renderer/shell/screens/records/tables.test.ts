import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { RESULTS_FORMAT, tableKey } from '#shared/stored/results'
import { readJournal } from '#shared/stored/run'
import { optionsTable, tableOf } from '../../app/runs/modes'
import { openApp } from '../../testing/open-app'
import { compareTables, tableName } from './tables'

const SPRINT = { game: 'blocks', mode: 'sprint' }
const FORTY = tableKey(optionsTable(SPRINT, { lines: 40 }))
const RELEASE = 'fixtures/release-1'
const nameOf = (table) => tableName(table, table, new Map())

test('the sprint of 40 lines stores no length, and is named and ordered by it all the same', () => {
  const tables = [100, 40, 20].map((lines) => optionsTable(SPRINT, { lines }))
  expect(tables[1].options).toEqual({})
  expect(tables.sort((a, b) => compareTables(SPRINT, a, b)).map(nameOf)).toEqual(['20', '40', '100'])
})

test('a table is not named by an implied option that is not ranked', () => {
  expect(nameOf(optionsTable({ game: 'maze', mode: 'custom' }, { width: 5, height: 4 }))).toBe('5 wide, 4 high')
})

test('a custom game’s table is named by what sets it apart', () => {
  const custom = { game: 'blocks', mode: 'custom-rules' }
  expect([{}, { previews: 2 }].map((options) => nameOf(optionsTable(custom, options)))).toEqual([
    'Marathon',
    'Marathon, Previews: 2',
  ])
})

test('the first release’s sprint record, save and code count as 40 lines, whatever length is now chosen', async () => {
  const { app, screen } = await openApp()
  app.options.setForMode(SPRINT, { lines: 100 })
  const { results } = JSON.parse(readFileSync(`${RELEASE}/folder/records.json`, 'utf8'))
  const migrated = RESULTS_FORMAT.verify(RESULTS_FORMAT.migrations[0]({ results })).value
  expect(new Set(migrated.filter(({ mode }) => mode === 'sprint').map(tableKey))).toEqual(new Set([FORTY]))

  const isForty = () => {
    const { header, state } = screen().run
    expect([tableKey(tableOf(SPRINT, header)), state.mode.goal.lines]).toEqual([FORTY, 40])
  }
  app.profile.savedRuns.save(readJournal(readFileSync(`${RELEASE}/folder/runs/blocks.sprint.jsonl`, 'utf8')).value)
  await app.navigator.openRun(SPRINT)
  expect(screen().run.header.setup).toEqual({ mode: 'sprint' })
  isForty()
  await app.navigator.retryRun()
  isForty()

  const codes = JSON.parse(readFileSync(`${RELEASE}/expected/codes.json`, 'utf8'))
  await app.files.openText(codes.find(({ name }) => name === 'Sprint').code)
  expect(screen().run.header.seed).toBe('5eed0001')
  isForty()
})
