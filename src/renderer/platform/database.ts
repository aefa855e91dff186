import { openDB, type DBSchema, type IDBPDatabase } from 'idb'
import { FIRST_PROFILE } from '#shared/stored/profiles'
import { Connection } from './connection'

export interface RunRecord {
  readonly key: string
  /** Each whole write of a journal has an id of its own. */
  readonly writer: string
  readonly savedAt: number
  readonly parts: number
}

/** Documents are stored as `writeDocument` gives them, and journals as text, just as on the desktop. */
interface Schema extends DBSchema {
  /** This store has one document, under the key `settings`. */
  settings: { key: string; value: unknown }
  /** Each result is a document under its id, so that two tabs never write the same one. */
  results: { key: string; value: unknown }
  runs: { key: string; value: RunRecord }
  journals: { key: [run: string, part: number]; value: string }
  /** This store holds the blobs, under the name that the first release gave it. */
  shelf: { key: string; value: Uint8Array }
  damaged: { key: number; value: { name: string; data: unknown } }
}

export type Database = Connection<Schema>

const NAME = 'quarterless'

/** A profile's database, channels and pending writes all have names that start with this. */
export const storageNameOf = (profile: string): string => (profile === FIRST_PROFILE ? NAME : `${NAME}-${profile}`)

/** Returns what follows the common start in each database's name. Firefox before 126 cannot list them. */
export async function storedProfileIds(): Promise<string[]> {
  const databases = 'databases' in indexedDB ? await indexedDB.databases().catch(() => []) : []
  return databases.flatMap(({ name }) => (name?.startsWith(`${NAME}-`) ? [name.slice(NAME.length + 1)] : []))
}

export const databaseOf = (profile: string): Database => new Connection(() => openDatabase(profile))

async function openDatabase(profile: string): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>(storageNameOf(profile), 1, {
    upgrade(database) {
      database.createObjectStore('settings')
      database.createObjectStore('results')
      database.createObjectStore('runs', { keyPath: 'key' })
      database.createObjectStore('journals')
      database.createObjectStore('shelf')
      database.createObjectStore('damaged', { autoIncrement: true })
    },
  })
}

export const partsOf = (key: string): IDBKeyRange => IDBKeyRange.bound([key, 0], [key, Infinity])

/** Keeps a copy of data that could not be read, so that nothing is lost when it is replaced. */
export async function keepDamaged(database: Database, name: string, data: unknown): Promise<void> {
  await database.transact(['damaged'], 'readwrite', ({ store }) => store.add({ name, data }))
}
