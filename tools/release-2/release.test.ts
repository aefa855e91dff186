import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Run } from '#engine/session/run'
import { Documents } from '#engine/storage/library'
import { readCode } from '#shared/challenge-code'
import { fileOfBlob } from '#shared/files'
import { readBackupFile } from '#shared/stored/backup-file'
import { readDocument } from '#shared/stored/document'
import { DRILL_FORMAT, MISTAKES_FORMAT } from '#shared/stored/drill'
import { PROFILES_FORMAT } from '#shared/stored/profiles'
import { readReplay } from '#shared/stored/replay'
import { RESULTS_FORMAT } from '#shared/stored/results'
import { readJournal } from '#shared/stored/run'
import { SETTINGS_FORMAT } from '#shared/stored/settings'
import { ProfileFolders } from '../../src/main/storage/profile-folders'
import { gameOf } from '../../src/renderer/games'
import * as sokobanTools from '../../src/renderer/games/sokoban/controller/documents'
import * as sokobanLibrary from '../../src/renderer/games/sokoban/library/documents'
import { scheduleOf } from '../../src/renderer/shell/app/review/drill-schedule'
import { replay, rulesOf } from '../tool/replay'

// Outside Electron, importing the real package would start downloading Electron.
vi.mock('electron', () => ({ default: {} }))

const RELEASE = 'fixtures/release-2'
const FOLDER = `${RELEASE}/folder`
const EXPECTED = JSON.parse(readFileSync(`${RELEASE}/expected.json`, 'utf8'))
const FIRST = EXPECTED.owners.first
const FIRST_BLOBS = new Map(FIRST.blobs.map((key) => [key, readFileSync(`${FOLDER}/${key}`)]))

const LIBRARY_KINDS = [
  ...Object.values({ ...sokobanTools, ...sokobanLibrary }).filter((each) => each instanceof Documents),
  new Documents('drill', DRILL_FORMAT),
  new Documents('mistakes', MISTAKES_FORMAT),
]

const unzipped = (bytes) => JSON.parse(gunzipSync(bytes).toString())
const inOrder = (keys: Iterable<string>) => [...keys].sort()
const asNewer = (fields) => ({ ...fields, version: 99 })

async function valuesOf(runs) {
  const values = {}
  for (const [key, run] of runs) values[key] = Run.restore(await rulesOf(run.header), run).values
  return values
}

test('the folder opens whole, with every profile', async () => {
  const copy = mkdtempSync(join(tmpdir(), 'quarterless-'))
  onTestFinished(() => rmSync(copy, { recursive: true }))
  cpSync(FOLDER, copy, { recursive: true })
  const folders = new ProfileFolders(copy)
  expect(folders.load()).toEqual({ list: EXPECTED.profiles, notices: [] })
  for (const [id, expected] of Object.entries(EXPECTED.owners)) {
    const folder = folders.of(id)
    const { settings, results, notices } = folder.load()
    const runs = new Map()
    for (const key of folder.runs.keys()) runs.set(key, readJournal((await folder.runs.read(key, 'to-play'))[0]).value)
    expect(notices).toEqual([])
    expect({ settings, results, runs: await valuesOf(runs), blobs: inOrder(folder.blobs.keys()) }).toMatchObject(
      expected,
    )
  }
})

test('the backup of two profiles opens whole', async () => {
  const file = fileOfBlob('backup.json', new Blob([readFileSync(`${RELEASE}/backup.json`)]))
  const { backups, whole } = await readBackupFile(file)
  expect([whole, backups.map(({ owner }) => owner.id)]).toEqual([true, Object.keys(EXPECTED.owners)])
  for (const { owner, settings, results, runs, blobs } of backups) {
    const found = { settings, results, runs: await valuesOf(runs), blobs: inOrder(blobs.keys()) }
    expect(found).toMatchObject(EXPECTED.owners[owner.id])
  }
})

test.each(FIRST.results)('the replay of $game $mode ends as its result says', async ({ id, outcome, values }) => {
  expect(JSON.parse((await replay(`${FOLDER}/replays/${id}.qreplay`))[0])).toMatchObject({ outcome, values })
})

test.each(EXPECTED.codes)(
  'the code of $game $mode names the same run',
  ({ code, game, mode, rules, seed, options }) => {
    const challenge = readCode(code)
    const described = gameOf(game).modes[mode]
    const names = Object.keys(described.earlier?.[rules]?.options ?? described.options ?? {})
    expect(challenge).toMatchObject({ game, mode, rules, seed })
    expect(Object.fromEntries(challenge.options.map((value, index) => [names[index], value]))).toMatchObject(options)
  },
)

test('the drill keeps the pass that it has had', () => {
  expect(scheduleOf(FIRST.blobs, '2030-01-01')).toMatchObject([{ game: 'sokoban', passes: 1 }])
})

describe.each(LIBRARY_KINDS.map((documents) => [documents.keyOf('ID'), documents]))('%s', (_key, documents) => {
  const stored = [...documents.among(FIRST_BLOBS).values()]

  test('opens with all of its fields', () => {
    expect(stored).not.toEqual([])
    for (const bytes of stored) {
      const { version: _version, ...fields } = unzipped(bytes)
      expect(documents.unpack(bytes)).toMatchObject(fields)
    }
  })

  test('is refused at a newer version, and not taken for damaged', () => {
    const newer = gzipSync(JSON.stringify(asNewer(unzipped(stored[0]))))
    expect([documents.unpack(newer), documents.isDamaged(newer)]).toEqual([undefined, false])
  })
})

test.each([
  ['profiles', PROFILES_FORMAT],
  ['settings', SETTINGS_FORMAT],
  ['records', RESULTS_FORMAT],
])('%s.json is refused at a newer version', (name, format) => {
  const fields = JSON.parse(readFileSync(`${FOLDER}/${name}.json`, 'utf8'))
  expect(readDocument(format, asNewer(fields))).toEqual({ status: 'newer' })
})

test('a journal and a replay are refused at a newer version', () => {
  const [header, ...entries] = readFileSync(`${FOLDER}/runs/${Object.keys(FIRST.runs)[0]}.jsonl`, 'utf8').split('\n')
  expect(readJournal([JSON.stringify(asNewer(JSON.parse(header))), ...entries].join('\n'))).toEqual({ status: 'newer' })
  const stored = unzipped(FIRST_BLOBS.get(`replays/${FIRST.results[0].id}.qreplay`))
  expect(readReplay(gzipSync(JSON.stringify(asNewer(stored))))).toBe('newer')
})
