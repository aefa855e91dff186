import { appendFile, open, rename, rm, writeFile } from 'node:fs/promises'

const partOf = (path: string): string => `${path}.${process.pid}.part`

/** Writes the files that the player saves, a piece at a time. Each takes its name only once it is whole on the disk. */
export class ExportedFiles {
  readonly #paths = new Map<number, string>()
  #lastId = 0

  async begin(path: string): Promise<number> {
    await writeFile(partOf(path), '')
    this.#paths.set(++this.#lastId, path)
    return this.#lastId
  }

  append(id: number, piece: string | Uint8Array): Promise<void> {
    return this.#step(id, (path) => appendFile(partOf(path), piece))
  }

  finish(id: number): Promise<void> {
    return this.#step(id, async (path) => {
      const file = await open(partOf(path), 'r+')
      await file.sync().finally(() => file.close())
      await rename(partOf(path), path)
      this.#paths.delete(id)
    })
  }

  /** A step that fails leaves nothing of the new file, and any old one as it was. */
  async #step(id: number, work: (path: string) => Promise<void>): Promise<void> {
    const path = this.#paths.get(id)
    if (path === undefined) throw new Error('Refused: no such file is being saved')
    try {
      await work(path)
    } catch (error) {
      this.#paths.delete(id)
      await rm(partOf(path), { force: true })
      throw error
    }
  }
}
