import { createReadStream } from 'node:fs'
import { access, constants, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { MAX_FILE_BYTES, type ChosenFile } from '#shared/files'

/** Lets the page read the files that the player has chosen, by a dialog, the command line or the system. */
export class ChosenFiles {
  readonly #paths: string[] = []

  async add(path: string): Promise<ChosenFile> {
    const name = basename(path)
    try {
      const facts = await stat(path)
      if (!facts.isFile()) return { name, problem: facts.isDirectory() ? 'folder' : 'unreadable' }
      await access(path, constants.R_OK)
      return { name, size: facts.size, id: this.#paths.push(path) - 1 }
    } catch (error) {
      return { name, problem: (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'missing' : 'unreadable' }
    }
  }

  async read(id: number, start: number, end: number): Promise<Uint8Array> {
    const path = this.#paths[id]
    if (path === undefined || end - start > MAX_FILE_BYTES) throw new Error('Refused: no such part of a chosen file')
    return end > start ? buffer(createReadStream(path, { start, end: end - 1 })) : new Uint8Array()
  }
}
