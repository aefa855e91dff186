import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fileOfBlob, MAX_FILE_BYTES } from '../files'
import { mutatedJson, mutatedText } from '../testing/mutate'
import { writeBackup } from './backup'
import { readBackupFile, writeBackupFile } from './backup-file'

const header = { id: 'a', game: 'maze', mode: 'journey', rules: 1, seed: '种子', seedChosen: false, setup: {} }
const backup = {
  madeAt: 7,
  settings: { muted: true },
  results: [{ id: 'a-1', game: 'blocks', mode: 'zen', rules: 1, options: {}, outcome: 'lost', values: {}, endedAt: 5 }],
  blobs: new Map([['library/a.json.gz', Uint8Array.of(0, 255, 7)]]),
  runs: new Map([
    ['maze.journey.1', { header, log: [{ time: 1, player: 1, action: 'up', args: [] }], time: 9, order: 3 }],
  ]),
}
const text = [...writeBackup(backup)].join('')
const ownedBy = (id, name) => ({ ...backup, owner: { id, name, picture: 3, firstId: 'f'.repeat(16) } })
const household = [ownedBy('first', '"安"'), ownedBy('b'.repeat(16), 'Bea')]
const householdText = [...writeBackupFile(household)].join('')
const read = (...parts) => readBackupFile(fileOfBlob('backup.json', new Blob(parts)))

test.each([
  ['as it was written', text],
  ['with a byte order mark and Windows line ends', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['indented by an editor', JSON.stringify(JSON.parse(text), null, 2)],
])('a backup reads back %s', async (_how, content) => {
  expect(await read(content)).toEqual({ backups: [backup], whole: true })
})

test('a backup says when it is cut short, or when any part is from a newer version', async () => {
  expect(await read(text.slice(0, 150))).toEqual({ problem: 'damaged' })
  const versions = [...text.matchAll(/(?<=version\\?":)\d/g)]
  expect(versions).toHaveLength(4)
  for (const { index } of versions)
    expect(await read(`${text.slice(0, index)}9${text.slice(index + 1)}`)).toEqual({ problem: 'newer' })
})

test('one profile’s backup at the version of a list is newer, and not damaged', async () => {
  expect(await read(text.replace('"version":1', '"version":2'))).toEqual({ problem: 'newer' })
})

test('a backup of several profiles reads back, and one that is damaged costs no other', async () => {
  expect(await read(householdText)).toEqual({ backups: household, whole: true })
  expect(await read(householdText.replace('"madeAt"', '"x"'))).toEqual({ backups: [household[1]], whole: false })
  expect(await read(householdText.replace('"version":1', '"version":9'))).toEqual({ problem: 'newer' })
})

test('an owner whose id could be a path is left out, and the rest is kept', async () => {
  expect(await read(...writeBackup(ownedBy('../x', 'Eve')))).toEqual({ backups: [backup], whole: false })
})

test('a run whose key is not a key is left out', async () => {
  expect(await read(text.replace('maze.journey.1', '../settings'))).toEqual({
    backups: [{ ...backup, runs: new Map() }],
    whole: false,
  })
})

test('a backup that is larger than any other file may be reads back whole', { timeout: 120_000 }, async () => {
  const bytes = Uint8Array.from({ length: 1_000_000 }, (_, at) => at % 251)
  const blobs = new Map(Array.from({ length: 102 }, (_, index) => [`replays/${index}.qreplay`, bytes]))
  const file = new Blob([...writeBackup({ ...backup, blobs })])
  expect(file.size).toBeGreaterThan(MAX_FILE_BYTES)
  const {
    whole,
    backups: [found],
  } = await read(file)
  expect([whole, [...found.blobs.values()].filter((each) => Buffer.compare(each, bytes) === 0).length]).toEqual([
    true,
    102,
  ])
})

test.each([
  ['a small backup', text],
  ['a backup of two profiles', householdText],
  ['the first release’s backup', readFileSync('fixtures/release-1/backup.json', 'utf8')],
])('%s gives a backup or a named refusal, however it is damaged', { timeout: 120_000 }, async (_name, sample) => {
  const withOddValues = mutatedJson(JSON.parse(sample)).map((json) => JSON.stringify(json) ?? '')
  await fc.assert(
    fc.asyncProperty(fc.oneof(mutatedText(sample), withOddValues), async (damaged) => {
      const reading = await read(damaged)
      if ('problem' in reading) expect(['not-a-backup', 'damaged', 'newer']).toContain(reading.problem)
      else expect((await read(...writeBackupFile(reading.backups))).whole).toBe(true)
    }),
  )
})
