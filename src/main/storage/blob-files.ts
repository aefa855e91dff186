import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { writeFile } from 'atomically'
import * as v from 'valibot'
import { BlobKey, BLOB_FOLDERS } from '#shared/stored/blobs'
import { isMissing, listNames } from './list'
import { setAside } from './set-aside'

/** Stores the library and the replays, as files that are written whole and that only the page understands. */
export class BlobFiles {
  readonly #folder: string

  constructor(folder: string) {
    this.#folder = folder
  }

  keys(): string[] {
    const keys = BLOB_FOLDERS.flatMap((folder) =>
      listNames(join(this.#folder, folder), /^(.*\.(gz|qreplay))$/).map((name) => `${folder}/${name}`),
    )
    return keys.filter((key) => v.is(BlobKey, key))
  }

  /** Rejects if the file is there and cannot be read. */
  read(key: string): Promise<Uint8Array | undefined> {
    return readFile(join(this.#folder, key)).catch((error: unknown) => {
      if (isMissing(error)) return undefined
      throw error
    })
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
