// When the single-instance lock cannot be taken, two apps may share one folder.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Profile } from '#engine/storage/profile'
import { inputAt } from '#engine/testing/runs'
import { PlayerFolder } from '../../src/main/storage/player-folder'
import { resultOf } from '../bench/support/samples'

// Outside Electron, importing the real package would start downloading Electron.
vi.mock('electron', () => ({ default: {} }))

let path: string
beforeEach(() => void (path = mkdtempSync(join(tmpdir(), 'quarterless-'))))
afterEach(() => rmSync(path, { recursive: true }))

function launch() {
  const folder = new PlayerFolder(path)
  const profile = new Profile({
    saveSettings: async (patch) => folder.saveSettings(patch),
    addResults: async (results) => folder.records.add(results),
    readRun: (key, purpose) => folder.runs.read(key, purpose),
    writeRun: (key, journal) => folder.runs.write(key, journal),
    appendRun: (key, entry) => folder.runs.append(key, entry),
    removeRun: (key) => folder.runs.remove(key),
  })
  profile.adopt(folder.load())
  return profile
}

const HEADER = { id: 'run', game: 'blocks', mode: 'marathon', rules: 1, seed: 's', seedChosen: false, setup: {} }

async function play({ savedRuns, writes }, header, ...actions: string[]) {
  savedRuns.save({ header, log: actions.map((action, at) => inputAt(at, action)), time: actions.length })
  await writes.flush()
}

async function storedLogs() {
  const { savedRuns } = launch()
  const readings = await Promise.all(savedRuns.summaries.value.map(({ key }) => savedRuns.peek(key)))
  return readings.map(({ run }) => run.log.map(({ action }) => action).join()).sort()
}

async function twoOnOneRun() {
  await play(launch(), HEADER, 'drop')
  const apps = [launch(), launch()]
  const headers = await Promise.all(
    apps.map(async ({ savedRuns }) => (await savedRuns.open('blocks.marathon')).run.header),
  )
  return apps.map((app, index) => ({ app, header: headers[index] }))
}

test('each keeps the other’s bindings and results', async () => {
  for (const [index, app] of [launch(), launch()].entries()) {
    app.preferences.change({ bindings: { [`maze.${['up', 'down'][index]}`]: [`Digit${index}`] } })
    app.records.add([resultOf(index)])
    await app.writes.flush()
  }
  const { preferences, records } = launch()
  expect([preferences.chosen.bindings, records.all.length]).toEqual([
    { 'maze.up': ['Digit0'], 'maze.down': ['Digit1'] },
    2,
  ])
})

test('a run that both play on becomes two, and each goes on being saved', async () => {
  const [first, second] = await twoOnOneRun()
  await play(first.app, first.header, 'drop', 'left')
  await play(second.app, second.header, 'drop', 'right')
  await play(first.app, first.header, 'drop', 'left', 'cw')
  await play(second.app, second.header, 'drop', 'right', 'ccw')
  expect([await storedLogs(), second.app.savedRuns.conflicts.value]).toEqual([['drop,left,cw', 'drop,right,ccw'], 1])
})

test('ending a run in one does not remove what the other has played since', async () => {
  const [first, second] = await twoOnOneRun()
  await play(first.app, first.header, 'drop', 'left')
  second.app.savedRuns.finish(second.header)
  await second.app.writes.flush()
  expect(await storedLogs()).toEqual(['drop,left'])
})

test('a run that was listed with no move in it is not dropped once the other has played it', async () => {
  await play(launch(), HEADER)
  const [first, second] = [launch(), launch()]
  await play(second, HEADER, 'drop')
  await first.savedRuns.open('blocks.marathon')
  await play(first, { ...HEADER, id: 'seeded', seedChosen: true }, 'left')
  expect(await storedLogs()).toEqual(['drop', 'left'])
})

test('the run that was played last is the latest, whichever played it', async () => {
  const [first, second] = [launch(), launch()]
  vi.setSystemTime(1000)
  await play(first, HEADER, 'drop')
  first.savedRuns.expectOtherWindows()
  vi.setSystemTime(2000)
  await play(second, { ...HEADER, id: 'other', mode: 'zen' }, 'drop')
  vi.setSystemTime(3000)
  await play(first, HEADER, 'drop', 'drop')
  vi.useRealTimers()
  expect(launch().savedRuns.summaries.value.map(({ key }) => key)).toEqual(['blocks.marathon', 'blocks.zen'])
})
