import { openDB, type DBSchema, type IDBPDatabase } from 'idb'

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
  shelf: { key: string; value: Uint8Array }
  damaged: { key: number; value: { name: string; data: unknown } }
}

export type Database = IDBPDatabase<Schema>

export async function openDatabase(): Promise<Database> {
  return openDB<Schema>('quarterless', 1, {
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
