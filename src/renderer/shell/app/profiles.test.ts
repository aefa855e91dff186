import { expect, test, vi } from 'vitest'
import { fileOfBlob } from '#shared/files'
import { memoryStorage } from '../testing/memory-platform'
import { openApp, WIN_SOKOBAN } from '../testing/open-app'

const namesOf = ({ app: { profiles } }) => profiles.list.value.map((info) => profiles.nameOf(info))
const runsOf = ({ app }) => app.progress.unfinishedRuns().map(({ key }) => key)

test('a switch saves the run into the profile that played it, and the next launch opens the last one used', async () => {
  const first = await openApp({ game: 'blocks' })
  first.play('drop', 'drop')
  await first.app.profiles.switchTo(first.app.profiles.create({ name: 'Bea' }))
  expect([first.app.screens.current.value.name, runsOf(first)]).toEqual(['home', []])
  expect(first.platform.reported.menu.profiles).toMatchObject([{ checked: false }, { name: 'Bea', checked: true }])

  const second = await first.relaunch()
  expect([second.app.profiles.activeInfo.name, runsOf(second)]).toEqual(['Bea', []])
  const third = await second.relaunch({ profile: 'player 1', game: 'blocks' })
  expect(third.screen().run.log.map(({ action }) => action)).toEqual(['drop', 'drop'])
})

/** Returns a storage in which the first Sokoban level is solved, and which gives that result only in a later batch. */
async function withLongHistory(loadResults) {
  const storage = memoryStorage()
  const first = await openApp({ game: 'sokoban' }, storage)
  first.play(...WIN_SOKOBAN)
  await first.app.saveNow()
  const stored = await storage.load()
  return {
    ...storage,
    load: async () => ({ ...stored, results: [], nextBatch: 1 }),
    loadResults: () => loadResults(stored),
  }
}

test('Home does not wait for a long history, and a game does', async () => {
  const { app, screen } = await openApp({}, await withLongHistory(async (stored) => stored))
  expect([app.screens.current.value.name, app.profile.hasAllResults.value]).toEqual(['home', false])
  await app.navigator.openRun({ game: 'sokoban' })
  expect(screen().run.header.level.number).toBe(2)
})

test('a history that cannot be read to its end is reported, and play goes on', async () => {
  const storage = await withLongHistory(() => Promise.reject(new Error('EIO')))
  const { app } = await openApp({ game: 'sokoban' }, storage)
  expect([app.screens.current.value.name, ...app.profile.unreadStores]).toEqual(['game', 'records'])
  expect(app.notices.shown.value).toMatchObject([{ kind: 'error' }])
})

test('the volume and collections are the device’s, and all else is the profile’s', async () => {
  const bea = await openApp({ profile: 'Bea' })
  const [collection, level] = ['library/sokoban-collection.a.json.gz', 'library/sokoban-mine.a.json.gz']
  bea.app.deviceSettings.change({ musicVolume: 5 })
  bea.app.profile.preferences.change({ language: 'sw', textSize: 150 })
  for (const key of [collection, level]) bea.app.profile.blobs.write(key, Uint8Array.of(1))

  const cy = await bea.relaunch({ profile: 'Cy' })
  const stateOf = async ({ app }) => [
    app.deviceSettings.chosen,
    app.profile.preferences.chosen,
    await app.profile.blobs.keys(),
  ]
  expect(await stateOf(cy)).toEqual([{ musicVolume: 5 }, {}, [collection]])
  expect(await stateOf(await cy.relaunch({ profile: 'BEA' }))).toEqual([
    { musicVolume: 5 },
    { language: 'sw', textSize: 150 },
    [level, collection],
  ])
})

test('with one profile, nothing is stored about profiles', async () => {
  const { platform, app, relaunch } = await openApp()
  const save = vi.spyOn(platform.profiles, 'save')
  app.deviceSettings.change({ muted: true })
  await (await relaunch()).app.saveNow()
  expect(save).not.toHaveBeenCalled()
})

test('a file that comes with a launch waits for the launch’s profile', async () => {
  const { app, platform } = await openApp()
  const openedIn = new Promise((resolve) => (app.files.open = async () => resolve(app.profiles.activeInfo.name)))
  platform.push({ type: 'launch', launch: { profile: 'Bea' } })
  platform.push({ type: 'file', file: fileOfBlob('a', new Blob([])) })
  expect(await openedIn).toBe('Bea')
})

test('after repeated crashes, only the profile that was playing loses its run', async () => {
  const first = await openApp({ game: 'blocks' })
  first.play('drop')
  const bea = await first.relaunch({ profile: 'Bea', game: 'blocks' })
  bea.play('drop')
  const { app, platform } = await bea.relaunch({ profile: 'Player 1' })
  const { id } = app.profiles.named('Bea')
  platform.push({ type: 'recovered', profile: id, run: 'blocks.marathon', repeated: true })
  await vi.waitFor(() => expect(app.notices.shown.value).toHaveLength(2))
  await app.saveNow()
  expect(await Promise.all(['first', id].map((each) => platform.profiles.storageOf(each).listRuns()))).toEqual([
    ['blocks.marathon'],
    [],
  ])
})

test('a second player’s failed write is reported, kept for a closing tab, and tried again', async () => {
  const { app, platform } = await openApp()
  const id = app.profiles.create({ name: 'Bea' })
  const storage = Object.assign(platform.profiles.storageOf(id), { keepPendingWrites: vi.fn() })
  const refusing = vi.spyOn(storage, 'saveSettings').mockRejectedValue(new Error('ENOSPC'))
  const bea = await app.profiles.open(id)
  bea.preferences.change({ shake: false })
  app.deviceSettings.change({ muted: true })
  await app.saveNow()
  expect(app.notices.shown.value).toMatchObject([{ subject: 'saving', kind: 'error' }])
  expect(storage.keepPendingWrites.mock.calls[0][0].settings).toEqual({ shake: false })
  refusing.mockRestore()
  await app.saveNow()
  expect((await storage.load()).settings).toEqual({ shake: false })
})

test('a removed profile comes back whole after a restart, and the last one cannot be removed', async () => {
  const first = await openApp({ profile: 'Bea', game: 'sokoban' })
  first.play(...WIN_SOKOBAN)
  const id = first.app.profiles.activeId
  await first.app.profiles.remove(id)
  await first.app.profiles.remove('first')
  expect(namesOf(first)).toEqual(['Player 1'])

  const second = await first.relaunch({ profile: 'bea' })
  expect(second.app.profile.records.all).toEqual([])
  second.app.profiles.restore(id)
  expect(namesOf(second)).toEqual(['Player 1', 'Bea 2', 'bea'])
  expect((await second.app.profiles.open(id)).records.all).toHaveLength(1)
})

test('a window goes on in a profile that another has removed, and takes only its own profile’s changes', async () => {
  const { app, platform } = await openApp({ profile: 'Bea' })
  const id = app.profiles.activeId
  await app.saveNow()
  platform.push({ type: 'profiles', patch: { profiles: [{ id, removed: true }], last: 'first' } })
  platform.push({ type: 'settings', profile: 'first', patch: { set: { muted: true, shake: false }, removed: [] } })
  expect([app.profiles.activeId, app.profile.preferences.chosen, app.deviceSettings.chosen]).toEqual([
    id,
    {},
    { muted: true },
  ])
})

test('a launch for one does not continue a run for two', async () => {
  const two = await openApp({ game: 'blocks', players: 2 })
  two.app.profile.savedRuns.save({ header: two.screen().run.header, log: [], time: 9 })
  expect((await two.relaunch({ game: 'blocks', players: 1 })).screen()).toMatchObject({
    mode: 'marathon',
    players: undefined,
  })
})
