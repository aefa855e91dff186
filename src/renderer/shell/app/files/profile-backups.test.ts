import { expect, test, vi } from 'vitest'
import { keyOf, pairKey } from '#engine/storage/run-keys'
import { fileOfBlob } from '#shared/files'
import { writeBackup } from '#shared/stored/backup'
import { openApp } from '../../testing/open-app'
import { allMatches, tallyOf } from '../two-players/tally'

const solo = (id) => ({
  id: `${id}-1`,
  game: 'blocks',
  mode: 'zen',
  rules: 1,
  options: {},
  outcome: 'lost',
  values: {},
  endedAt: 5,
})
const pairOf = (...ids) => ids.map((profile) => ({ profile }))
const COLLECTION = 'library/other-collection.a.json.gz'

/** On this device Ann has the first profile. She has beaten Bea once, and they have a match unfinished. */
async function annAndBea() {
  const device = await openApp()
  const { profiles, profile: ann } = device.app
  profiles.edit('first', { name: 'Ann', picture: 7 })
  const beaId = profiles.create({ name: 'Bea' })
  const [bea, players] = [await profiles.open(beaId), pairOf('first', beaId)]
  const match = {
    ...solo('match'),
    mode: 'versus',
    players: players.map((each) => ({ ...each, values: {} })),
    winner: 1,
  }
  ann.records.add([solo('ann'), match])
  bea.records.add([solo('bea'), match])
  const header = {
    id: 'run',
    game: 'blocks',
    mode: 'versus',
    rules: 1,
    seed: 's',
    seedChosen: false,
    setup: {},
    players,
  }
  ann.savedRuns.save({ header, log: [], time: 9 })
  ann.preferences.change({ options: { [`blocks.versus.${pairKey(players)}.rounds`]: 3 } })
  bea.blobs.write(COLLECTION, Uint8Array.of(1))
  await device.app.saveNow()
  return { ...device, beaId }
}

async function exportFrom({ app, platform }, ids = app.profiles.list.value.map(({ id }) => id)) {
  const saveFile = vi.spyOn(platform, 'saveFile').mockResolvedValue(true)
  await app.files.exportBackup(ids)
  return fileOfBlob('backup.json', new Blob([...saveFile.mock.lastCall[1]]))
}

/** Resolves with how many items the preview said that it would add. */
async function importInto({ app }, file, pick?) {
  await app.files.open(file)
  if (pick) await (await app.loader.backups()).retarget(0, pick(app.screens.dialog.value.parts[0]))
  const { parts, plans } = app.screens.dialog.value
  await app.files.importBackup(parts)
  await app.saveNow()
  return plans.flatMap(({ counts }) => Object.values(counts)).reduce((sum, { added, both }) => sum + added + both, 0)
}

const contentsOf = async ({ app: { profiles } }) =>
  (await profiles.openAll()).map(({ info, profile }) => [
    profiles.nameOf(info),
    ...profile.records.all.map(({ id }) => id),
  ])

async function tallyIn({ app: { profiles } }, owner, other) {
  const ids = [owner, other].map((name) => profiles.named(name).id)
  return tallyOf(allMatches((await profiles.open(ids[0])).records), pairOf(...ids))
}

test('a backup of all restores a household on a new device, and adds nothing the second time', async () => {
  const home = await annAndBea()
  const [file, fresh] = [await exportFrom(home), await openApp()]
  expect(await importInto(fresh, file)).toBe(6)
  const later = await fresh.relaunch()
  expect(later.app.profiles.list.value).toEqual(home.app.profiles.list.value)
  expect([await contentsOf(later), await tallyIn(later, 'Bea', 'Ann')]).toEqual([await contentsOf(home), [0, 1]])
  expect(await later.app.profile.blobs.keys()).toEqual([COLLECTION])
  expect(await importInto(later, file)).toBe(0)
})

test('two devices’ first profiles stay separate when they exchange backups', async () => {
  const [home, away] = [await annAndBea(), await openApp()]
  away.app.profile.records.add([solo('cy')])
  const file = await exportFrom(home)
  await importInto(away, file)
  expect(await contentsOf(away)).toEqual([['Player 1', 'cy-1'], ...(await contentsOf(home))])
  expect([await tallyIn(away, 'Bea', 'Ann'), await tallyIn(away, 'Bea', 'Player 1')]).toEqual([
    [0, 1],
    [0, 0],
  ])

  const annId = away.app.profiles.named('Ann').id
  const [ann, players] = [await away.app.profiles.open(annId), pairOf(annId, home.beaId)]
  expect(ann.savedRuns.summaries.value).toMatchObject([{ key: keyOf({ game: 'blocks', mode: 'versus', players }) }])
  expect(ann.preferences.chosen.options).toEqual({ [`blocks.versus.${pairKey(players)}.rounds`]: 3 })
  expect(await importInto(away, file)).toBe(0)

  away.app.profiles.edit(annId, { name: 'Annie', picture: 0 })
  expect(await importInto(home, await exportFrom(away))).toBe(1)
  expect((await contentsOf(home)).map(([name]) => name)).toEqual(['Ann', 'Bea', 'Player 3'])
})

test('one profile’s backup does not turn its opponent into the first profile here', async () => {
  const [home, away] = [await annAndBea(), await openApp()]
  away.app.profile.records.add([solo('cy')])
  await importInto(away, await exportFrom(home, [home.beaId]))
  expect(await contentsOf(away)).toEqual([
    ['Player 1', 'cy-1'],
    ['Bea', 'bea-1', 'match-1'],
  ])
  expect(await tallyIn(away, 'Bea', 'Player 1')).toEqual([0, 0])
  await importInto(away, await exportFrom(home, ['first']))
  expect(await tallyIn(away, 'Bea', 'Ann')).toEqual([0, 1])
})

test('an old backup opens into the profile that is picked, and is offered there the next time', async () => {
  const old = { madeAt: 1, settings: {}, results: [solo('old')], runs: new Map(), blobs: new Map() }
  const [file, home] = [fileOfBlob('old.json', new Blob([...writeBackup(old)])), await annAndBea()]
  expect(await importInto(home, file, ({ newId }) => newId)).toBe(1)
  expect(await importInto(home, file)).toBe(0)
  await importInto(home, file, () => home.beaId)
  expect(await contentsOf(home)).toEqual([
    ['Ann', 'ann-1', 'match-1'],
    ['Bea', 'bea-1', 'match-1', 'old-1'],
    ['Player 3', 'old-1'],
  ])
})

test('a backup of a removed profile brings it back', async () => {
  const home = await annAndBea()
  const [file, before] = [await exportFrom(home), await contentsOf(home)]
  await home.app.profiles.remove(home.beaId)
  expect([await importInto(home, file), await contentsOf(home)]).toEqual([0, before])
})
