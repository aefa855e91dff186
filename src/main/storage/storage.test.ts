import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import type { Result } from '#shared/stored/results'
import { patchSetting } from '#shared/stored/settings-patch'
import { PlayerFolder } from './player-folder'
import { PAGE_SIZE } from './records'

// Outside Electron, importing the real package would start downloading Electron.
vi.mock('electron', () => ({ default: {} }))

let folder: string
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'quarterless-'))))
afterEach(() => rmSync(folder, { recursive: true }))

const resultOf = (number: number): Result => ({
  id: `r-${number}`,
  game: 'blocks',
  mode: 'marathon',
  rules: 1,
  options: {},
  outcome: 'lost',
  values: { score: number },
  endedAt: 1,
})
const read = (name: string) => readFileSync(join(folder, name), 'utf8')
const write = (name: string, text: string) => writeFileSync(join(folder, name), text)
const setAside = () => readdirSync(join(folder, 'damaged')).map((name) => read(join('damaged', name)))
const reopened = () => new PlayerFolder(folder).load()

const KEPT = { settings: { muted: true, musicVolume: 25 }, results: [resultOf(1), resultOf(2)] }
function stored() {
  const storage = new PlayerFolder(folder)
  storage.saveSettings(patchSetting(KEPT.settings))
  storage.records.add(KEPT.results)
}

const DAMAGE: Record<string, (text: string) => string> = {
  truncated: (text) => text.slice(0, text.length / 2),
  'cut inside a number': (text) => text.slice(0, text.lastIndexOf(': ') + 3),
  empty: () => '',
  zeroed: (text) => '\0'.repeat(text.length),
  'an array': () => '[]',
  null: () => 'null',
  'without a version': () => '{}',
  'wrongly typed': (text) =>
    text.replace(
      /(: )(25|2,\s*"results")/,
      (_all, colon, what) => colon + (what === '25' ? '"loud"' : '2, "results": 7, "old"'),
    ),
  'given a stray comma': (text) => text.replace(/\s*}$/, ',}'),
}

for (const [store, name] of [
  ['settings', 'settings.json'],
  ['records', 'records.json'],
]) {
  test.each(Object.keys(DAMAGE))(
    `${name} is %s: it is set aside, nothing is lost, and the player is told once`,
    (how) => {
      stored()
      const bad = DAMAGE[how](read(name))
      write(name, bad)
      expect(reopened()).toEqual({ ...KEPT, runs: [], notices: [{ kind: 'damaged', store }] })
      expect(setAside()).toEqual([bad])
      expect(reopened()).toEqual({ ...KEPT, runs: [], notices: [] })
    },
  )

  test(`${name} is missing, or is a folder: its good copy is used`, () => {
    stored()
    rmSync(join(folder, name))
    expect(reopened()).toMatchObject(KEPT)
    rmSync(join(folder, name))
    mkdirSync(join(folder, name))
    expect(reopened()).toMatchObject(KEPT)
    expect(reopened().notices).toEqual([])
  })

  test(`${name} is from a newer version: it is left untouched while play goes on`, () => {
    stored()
    write(name, '{"version":9,"future":true}')
    stored()
    expect(reopened().notices).toEqual([{ kind: 'newer', store }])
    expect([read(name), existsSync(join(folder, 'damaged'))]).toEqual(['{"version":9,"future":true}', false])
    expect(reopened().results).toEqual(KEPT.results)
  })
}

test('a valid edit beside a bad one is kept, and a launch refreshes the good copy', () => {
  stored()
  write('settings.json', '{"version":1,"muted":"no","musicVolume":70}')
  expect(reopened().settings).toEqual({ muted: true, musicVolume: 70 })
  write('settings.json', '{"version":1,"musicVolume":5}')
  reopened()
  expect(JSON.parse(read('settings.good.json'))).toEqual({ version: 2, musicVolume: 5 })
})

test('with both copies cut short, every whole result is still found', () => {
  stored()
  for (const name of ['records.json', 'records.good.json']) write(name, read(name).slice(0, -60))
  expect(reopened().results).toEqual([resultOf(1)])
})

test('results fill pages, so that one more rewrites only the last', () => {
  const results = Array.from({ length: 2 * PAGE_SIZE + 1 }, (_, number) => resultOf(number))
  const { records } = new PlayerFolder(folder)
  records.add(results)
  records.add(results)
  expect(JSON.parse(read('records-3.json')).results).toHaveLength(1)
  expect(reopened().results).toEqual(results)
})

test('a long history comes in batches, and damage in a late page is reported with its batch', () => {
  const results = Array.from({ length: 6 * PAGE_SIZE }, (_, number) => resultOf(number))
  new PlayerFolder(folder).records.add(results)
  write('records-6.json', '')
  const storage = new PlayerFolder(folder)
  const first = storage.load()
  const second = storage.loadResults(first.nextBatch)
  expect([...first.results, ...second.results]).toEqual(results)
  expect([first.notices, second.notices]).toEqual([[], [{ kind: 'damaged', store: 'records' }]])
  expect(second.nextBatch).toBeUndefined()
})

test('a run has two copies, and an entry is never appended to nothing', async () => {
  const { runs } = new PlayerFolder(folder)
  await expect(runs.append('maze.journey', 'b')).rejects.toThrow('ENOENT')
  await runs.write('maze.journey', 'a')
  await runs.append('maze.journey', 'b')
  expect([runs.summaries(), await runs.read('maze.journey', 'to-play')]).toMatchObject([
    [{ key: 'maze.journey' }],
    ['ab', 'ab'],
  ])
  await runs.setAside('maze.journey')
  expect([runs.summaries(), setAside()]).toEqual([[], ['ab']])
})

test('a file where the runs folder belongs stops nothing from opening', async () => {
  write('runs', 'not a folder')
  expect([reopened().runs, await new PlayerFolder(folder).runs.read('maze.journey', 'to-play')]).toEqual([[], []])
})
