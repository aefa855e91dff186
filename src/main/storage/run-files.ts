import { constants, statSync } from 'node:fs'
import { appendFile, mkdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { writeFile } from 'atomically'
import * as v from 'valibot'
import { RunKey } from '#shared/stored/run'
import { listNames } from './list'
import { setAside } from './set-aside'

/** Stores unfinished runs, as `runs/KEY.jsonl` with a second copy in `runs/good/`. The page orders its own requests. */
export class RunFiles {
  readonly #folder: string
  readonly #shelves: readonly [main: string, good: string]

  constructor(folder: string) {
    this.#folder = folder
    this.#shelves = [join(folder, 'runs'), join(folder, 'runs', 'good')]
  }

  /** The most recently played run comes first. */
  keys(): string[] {
    const keys = new Set(this.#shelves.flatMap((blobs) => listNames(blobs, /^(.*)\.jsonl$/)))
    const savedAt = (key: string): number =>
      Math.max(...this.#files(key).map((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0))
    return [...keys]
      .filter((key) => v.is(RunKey, key))
      .map((key) => ({ key, at: savedAt(key) }))
      .sort((a, b) => b.at - a.at)
      .map(({ key }) => key)
  }

  async read(key: string): Promise<string[]> {
    const copies = await Promise.all(this.#files(key).map((file) => readFile(file, 'utf8').catch(emptyUnlessMissing)))
    return copies.filter((copy) => copy !== undefined)
  }

  async write(key: string, journal: string): Promise<void> {
    await mkdir(this.#shelves[1], { recursive: true })
    // A busy disk can take seconds over a flush, and the saves behind this one would wait. The second copy covers it.
    for (const file of this.#files(key)) await writeFile(file, journal, { fsyncWait: false })
  }

  /** Fails if the file has gone, since an entry is no use without those before it. */
  async append(key: string, entry: string): Promise<void> {
    for (const file of this.#files(key))
      await appendFile(file, entry, { flag: constants.O_WRONLY | constants.O_APPEND })
  }

  async remove(key: string): Promise<void> {
    for (const file of this.#files(key).reverse()) await rm(file, { force: true })
  }

  async setAside(key: string): Promise<void> {
    const [main, good] = this.#files(key)
    setAside(this.#folder, main)
    await rm(good, { force: true })
  }

  #files(key: string): [main: string, good: string] {
    return [join(this.#shelves[0], `${key}.jsonl`), join(this.#shelves[1], `${key}.jsonl`)]
  }
}

/** A file that exists but cannot be read counts as damaged, and so is set aside and not overwritten. */
const emptyUnlessMissing = ({ code }: NodeJS.ErrnoException): string | undefined =>
  code === 'ENOENT' || code === 'ENOTDIR' ? undefined : ''
