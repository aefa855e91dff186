import { signal } from '@preact/signals'
import type { PlayerStorage } from '#platform/platform'
import { follow } from '../follow'
import type { WriteQueue } from './write-queue'

/** Stores the library and the replays as whole files. None is listed or read before it is asked for. */
export class BlobStore {
  /** The storage has yet to confirm these writes, of which `undefined` is a removal. */
  readonly #unsaved = new Map<string, Uint8Array | undefined>()
  readonly #revision = signal(0)
  readonly #storage: PlayerStorage
  readonly #writes: WriteQueue

  constructor(storage: PlayerStorage, writes: WriteQueue) {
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

  async keys(prefix = ''): Promise<string[]> {
    const waiting = new Map(this.#unsaved)
    const stored = await this.#storage.listBlobs().catch(() => [])
    return [...new Set([...stored, ...waiting.keys()])].filter(
      (key) => key.startsWith(prefix) && (!waiting.has(key) || waiting.get(key)),
    )
  }

  async read(key: string): Promise<Uint8Array | undefined> {
    return this.#unsaved.has(key) ? this.#unsaved.get(key) : this.#storage.readBlob(key).catch(() => undefined)
  }

  /** Writes the file, or removes it if there are no bytes. */
  write(key: string, bytes: Uint8Array | undefined): void {
    this.#unsaved.set(key, bytes)
    this.#revision.value = this.#revision.peek() + 1
    this.#writes.add(key, async () => {
      await this.#storage.writeBlob(key, bytes)
      if (this.#unsaved.get(key) === bytes) this.#unsaved.delete(key)
    })
  }

  setAside(key: string): void {
    this.#writes.add(`set aside ${key}`, () => this.#storage.setBlobAside(key))
  }
}
