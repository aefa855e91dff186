import { signal } from '@preact/signals'
import type { PlayerStorage } from '#platform/platform'
import { BLOB_FOLDERS, isDeviceBlob } from '#shared/stored/blobs'
import { follow } from '../follow'
import type { WriteQueue } from './write-queue'

/** Stores the library and the replays as whole files. None is listed or read before it is asked for. */
export class BlobStore {
  /** The storage has yet to confirm these writes, of which `undefined` is a removal. */
  readonly #unsaved = new Map<string, Uint8Array | undefined>()
  readonly #revision = signal(0)
  readonly #storage: PlayerStorage
  readonly #device: PlayerStorage
  readonly #writes: WriteQueue

  /** Imported collections are kept in `device`, which every profile shares. */
  constructor(storage: PlayerStorage, writes: WriteQueue, device = storage) {
    this.#device = device
    this.#storage = storage
    this.#writes = writes
  }

  get unsaved(): Map<string, Uint8Array> {
    return new Map([...this.#unsaved].flatMap(([key, bytes]) => (bytes ? [[key, bytes]] : [])))
  }

  /** The revision changes at each write, and a component that reads it follows that. */
  get revision(): unknown {
    return follow(this.#revision)
  }

  /** If the storage cannot be listed, only the files that have yet to be saved are known. */
  keys(prefix = ''): Promise<string[]> {
    return this.#keys(prefix)
  }

  /** A file that cannot be read counts as missing. */
  read(key: string): Promise<Uint8Array | undefined> {
    return this.#read(key).catch(() => undefined)
  }

  /** Reads every file, and names those that cannot be read. `onProgress` hears how much is done, from 0 to 1. */
  async readAll(onProgress?: (done: number) => void): Promise<{ blobs: Map<string, Uint8Array>; unread: string[] }> {
    const blobs = new Map<string, Uint8Array>()
    const unread: string[] = []
    const keys = await this.#keys('', () => unread.push(...BLOB_FOLDERS))
    for (const [index, key] of keys.entries()) {
      const bytes = await this.#read(key).catch(() => void unread.push(key))
      if (bytes) blobs.set(key, bytes)
      onProgress?.((index + 1) / keys.length)
    }
    return { blobs, unread }
  }

  /** Resolves once the last write of a file is on the disk. */
  written(key: string): Promise<void> {
    return this.#writes.written(key)
  }

  /** Writes the file, or removes it if there are no bytes, once the files in `after` are on the disk. */
  write(key: string, bytes: Uint8Array | undefined, after: readonly string[] = []): void {
    this.#unsaved.set(key, bytes)
    this.#revision.value = this.#revision.peek() + 1
    const write = async (): Promise<void> => {
      await this.#storageOf(key).writeBlob(key, bytes)
      if (this.#unsaved.get(key) === bytes) this.#unsaved.delete(key)
    }
    this.#writes.add(key, write, [`set aside ${key}`, ...after])
  }

  setAside(key: string): void {
    this.#writes.add(`set aside ${key}`, () => this.#storageOf(key).setBlobAside(key))
  }

  async #keys(prefix: string, onFailure?: () => void): Promise<string[]> {
    const waiting = new Map(this.#unsaved)
    const stored = await this.#storedKeys().catch(() => {
      onFailure?.()
      return []
    })
    return [...new Set([...stored, ...waiting.keys()])].filter(
      (key) => key.startsWith(prefix) && (!waiting.has(key) || waiting.get(key)),
    )
  }

  async #storedKeys(): Promise<string[]> {
    if (this.#device === this.#storage) return this.#storage.listBlobs()
    const [own, shared] = await Promise.all([this.#storage.listBlobs(), this.#device.listBlobs()])
    return [...own.filter((key) => !isDeviceBlob(key)), ...shared.filter(isDeviceBlob)]
  }

  #storageOf(key: string): PlayerStorage {
    return isDeviceBlob(key) ? this.#device : this.#storage
  }

  async #read(key: string): Promise<Uint8Array | undefined> {
    return this.#unsaved.has(key) ? this.#unsaved.get(key) : this.#storageOf(key).readBlob(key)
  }
}
