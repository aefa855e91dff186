import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { writeFile } from 'atomically'
import * as v from 'valibot'
import { BlobKey, BLOB_FOLDERS } from '#shared/stored/blobs'
import { listNames } from './list'
import { setAside } from './set-aside'

/** Stores the library and the replays, as files that are written whole and that only the page understands. */
export class BlobFiles {
  readonly #folder: string

  constructor(folder: string) {
    this.#folder = folder
  }

  keys(): string[] {
    const keys = BLOB_FOLDERS.flatMap((blobs) =>
      listNames(join(this.#folder, blobs), /^(.*\.(gz|qreplay))$/).map((name) => `${blobs}/${name}`),
    )
    return keys.filter((key) => v.is(BlobKey, key))
  }

  read(key: string): Promise<Uint8Array | undefined> {
    return readFile(join(this.#folder, key)).catch(() => undefined)
  }

  /** Writes the file, or removes it if there are no bytes. */
  async write(key: string, bytes: Uint8Array | undefined): Promise<void> {
    const file = join(this.#folder, key)
    await (bytes ? writeFile(file, Buffer.from(bytes)) : rm(file, { force: true }))
  }

  setAside(key: string): void {
    setAside(this.#folder, join(this.#folder, key))
  }
}
