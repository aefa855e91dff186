import { openDB, type DBSchema, type IDBPDatabase } from 'idb'
import * as v from 'valibot'
import type { Push, StoredProfiles } from '#shared/ipc'
import { readDocument, writeDocument, type Reading } from '#shared/stored/document'
import {
  applyProfilesPatch,
  PROFILES_FORMAT,
  ProfilesPatchSchema,
  withStoredProfiles,
  type ProfileList,
  type ProfilesPatch,
} from '#shared/stored/profiles'
import { uniqueId } from '#shared/unique-id'
import { BrowserStorage } from './browser-storage'
import { Connection } from './connection'
import { storedProfileIds } from './database'
import type { ProfileStorage } from './platform'

const STORE = 'documents'
const KEY = 'profiles'
const TAB_KEY = 'quarterless-profile'

interface Schema extends DBSchema {
  [STORE]: { key: string; value: unknown }
}

const openList = async (): Promise<IDBPDatabase<Schema>> =>
  openDB<Schema>('quarterless-profiles', 1, { upgrade: (database) => void database.createObjectStore(STORE) })

/** Returns the profile that this tab last had. Another tab may have used another since. */
function tabsProfile(): string | undefined {
  try {
    return sessionStorage.getItem(TAB_KEY) ?? undefined
  } catch {
    return undefined
  }
}

/** Returns whether the page has been reloaded or gone back to, and so has had a profile already. */
export function isReturning(): boolean {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  return entry !== undefined && entry.type !== 'navigate' && tabsProfile() !== undefined
}

export function rememberTabsProfile(id: string): void {
  try {
    sessionStorage.setItem(TAB_KEY, id)
  } catch {
    // A reload then opens the profile that any tab used last.
  }
}

/** Keeps the list of profiles in a database of its own, so that no profile's database has to change for it. */
export class BrowserProfiles implements ProfileStorage {
  readonly #channel = new BroadcastChannel('quarterless-profiles')
  readonly #database = new Connection(openList)
  readonly #storages = new Map<string, BrowserStorage>()
  #push?: (push: Push) => void

  /** The other tab may be of another version, so what it sends is checked. */
  onOtherTabsChanges(push: (push: Push) => void): void {
    this.#push = push
    this.#channel.addEventListener('message', ({ data }) => {
      const patch = v.safeParse(ProfilesPatchSchema, data)
      if (patch.success) push({ type: 'profiles', patch: patch.output })
    })
  }

  storageOf(id: string): BrowserStorage {
    const storage = this.#storages.get(id) ?? new BrowserStorage(id, (push) => this.#push?.(push))
    this.#storages.set(id, storage)
    return storage
  }

  async load(): Promise<StoredProfiles> {
    const reading = this.#database.transact([STORE], 'readonly', ({ store }) => store.get(KEY))
    const [data, storedIds] = await Promise.all([reading, storedProfileIds()])
    const { status, value = PROFILES_FORMAT.empty } = readList(data)
    if (status === 'damaged') await this.save({ profiles: [] }).catch(() => {})
    return {
      list: withStoredProfiles({ ...value, last: tabsProfile() ?? value.last }, storedIds),
      notices: status === 'ok' ? [] : [{ kind: status, store: 'profiles' }],
    }
  }

  async save(patch: ProfilesPatch): Promise<void> {
    await this.#database.transact([STORE], 'readwrite', async ({ store }) => {
      const data = await store.get(KEY)
      const { status, value } = readList(data)
      if (status === 'damaged') await store.put(data, `damaged ${uniqueId()}`)
      // There is no value if a newer version wrote the list.
      if (value)
        await store.put(writeDocument(PROFILES_FORMAT, applyProfilesPatch(withStoredProfiles(value, []), patch)), KEY)
    })
    this.#channel.postMessage(patch)
  }
}

function readList(data: unknown): Reading<ProfileList> {
  return data === undefined ? { status: 'ok', value: PROFILES_FORMAT.empty } : readDocument(PROFILES_FORMAT, data)
}
