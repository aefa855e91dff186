import { expect, test } from 'vitest'
import { DRAFTS } from '../library/documents'
import { ownLevels } from '../library/sets'
import { blankDraft, openDraft, saveIfUnsaved, saveDraft } from './drafts'

function newHost() {
  const files = new Map<string, Uint8Array>()
  return {
    blobs: {
      keys: async (prefix: string) => [...files.keys()].filter((key) => key.startsWith(prefix)),
      read: async (key: string) => files.get(key),
      write: (key: string, bytes: Uint8Array) => files.set(key, bytes),
    },
  }
}

const corridor = (middle: string) => ['#'.repeat(middle.length), middle, '#'.repeat(middle.length)]
const saved = { ...blankDraft(), title: 'Saved', rows: corridor('#@$.#') }
const edited = { ...saved, rows: corridor('#@$ .#'), saved: false }
const given = { title: 'Given', author: '', rows: corridor('#.$@#') }

test('a displaced draft is kept beside the level that it began as', async () => {
  const host = newHost()
  saveDraft(host, saved)
  DRAFTS.write(host, 'current', edited)
  expect(await openDraft(host, given)).toMatchObject({ ...given, saved: false })
  expect(await ownLevels(host)).toMatchObject([{ id: saved.level, rows: saved.rows }, { rows: edited.rows }])
})

test('a level of your own opens as itself', async () => {
  const host = newHost()
  saveDraft(host, saved)
  expect(await openDraft(host, saved)).toMatchObject({ level: saved.level, saved: true })
})

test('an empty room is not saved, and no draft is saved twice', async () => {
  const host = newHost()
  saveDraft(host, saved)
  for (const draft of [{ ...blankDraft(), saved: false }, edited, edited]) await saveIfUnsaved(host, draft)
  expect(await ownLevels(host)).toHaveLength(2)
})
