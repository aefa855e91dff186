import { afterEach, expect, test, vi } from 'vitest'
import { DRAFTS, OWN_LEVELS } from '../library/documents'
import { ownLevels } from '../library/sets'
import { libraryHost } from '../testing/host'
import { DraftStore } from './drafts'

afterEach(() => void vi.useRealTimers())

const corridor = (middle: string) => ['#'.repeat(middle.length), middle, '#'.repeat(middle.length)]
const saved = { ...new DraftStore(libraryHost()).blank(), title: 'Saved', rows: corridor('#@$.#') }
const edited = { ...saved, rows: corridor('#@$ .#'), saved: false }
const given = { title: 'Given', author: '', rows: corridor('#.$@#') }

test('a displaced draft is kept beside the level that it began as', async () => {
  const host = libraryHost()
  const store = new DraftStore(host)
  await store.save(saved)
  store.write(edited)
  expect(await new DraftStore(host).open(given)).toMatchObject({ ...given, saved: false })
  expect(await ownLevels(host)).toMatchObject([{ id: saved.level, rows: saved.rows }, { rows: edited.rows }])
})

test('a level of your own opens as itself', async () => {
  const store = new DraftStore(libraryHost())
  await store.save(saved)
  expect(await store.open(saved)).toMatchObject({ level: saved.level, saved: true })
})

test('an empty room is not saved, and no draft is saved twice', async () => {
  const host = libraryHost()
  const store = new DraftStore(host)
  await store.save(saved)
  for (const draft of [{ ...store.blank(), saved: false }, edited, edited]) await store.saveIfUnsaved(draft)
  expect(await ownLevels(host)).toHaveLength(2)
})

test('of two windows’ drafts, the later is the draft and the other goes to My Levels', async () => {
  const host = libraryHost()
  const [first, second] = [new DraftStore(host), new DraftStore(host)]
  first.write({ ...(await first.open()), ...edited })
  // The later draft is written after the clock has been set back.
  vi.setSystemTime('2001-01-01')
  const opened = await second.open()
  await new Promise(setImmediate)
  first.write({ ...edited, title: 'First' })
  for (const title of ['S', 'Se', 'Second']) second.write({ ...opened, title })

  expect(await new DraftStore(host).open()).toMatchObject({ title: 'Second' })
  expect(await ownLevels(host)).toMatchObject([{ title: 'First' }])
  await vi.waitFor(async () => expect(await DRAFTS.ids(host)).toHaveLength(1))
})

test('a draft is not removed before the one that takes its place is stored', async () => {
  const host = libraryHost()
  DRAFTS.write(host, 'current', edited)
  host.blobs.written = () => new Promise(() => {})
  await new DraftStore(host).open()
  await new Promise(setImmediate)
  expect(await DRAFTS.ids(host)).toContain('current')
})

test('two windows that each save the same draft keep both, and each goes on with its own', async () => {
  const host = libraryHost()
  const [first, second] = [new DraftStore(host), new DraftStore(host)]
  const drafts = [await first.open(given), await second.open()]
  for (const round of ['', ' again']) {
    await first.save({ ...drafts[0], title: `First${round}` })
    await second.save({ ...drafts[1], title: `Second${round}` })
  }
  expect(await ownLevels(host)).toMatchObject([{ title: 'First again' }, { title: 'Second again' }])
})

test('a draft is written only after the level that was saved from it', async () => {
  const host = libraryHost()
  const [store, write] = [new DraftStore(host), vi.spyOn(host.blobs, 'write')]
  const id = await store.saveIfUnsaved(edited)
  store.write(store.blank())
  expect(write.mock.lastCall[2]).toEqual([OWN_LEVELS.keyOf(id)])
})
