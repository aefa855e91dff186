import { constants, readFileSync, statSync } from 'node:fs'
import { appendFile, mkdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { writeFile } from 'atomically'
import * as v from 'valibot'
import type { Arguments } from '#shared/ipc'
import { readSummary, RunKey, type RunSummary } from '#shared/stored/run'
import { isMissing, listNames, listReadableNames } from './list'
import { setAside } from './set-aside'

/**
 * Stores unfinished runs, as `runs/KEY.jsonl` with a second copy in `runs/good/`. The page orders its own requests. A
 * journal that another process has changed is left alone, until this one has read it to play it.
 */
export class RunFiles {
  readonly #folder: string
  readonly #runFolders: readonly [main: string, good: string]
  /** Each journal had this stamp when this process last listed, played or wrote it. */
  readonly #stamps = new Map<string, string | undefined>()

  constructor(folder: string) {
    this.#folder = folder
    this.#runFolders = [join(folder, 'runs'), join(folder, 'runs', 'good')]
  }

  /** Throws if a folder cannot be read, unless `list` allows for that. */
  keys(list = listNames): string[] {
    const names = new Set(this.#runFolders.flatMap((folder) => list(folder, /^(.*)\.jsonl$/)))
    return [...names].filter((name) => v.is(RunKey, name))
  }

  summaries(): RunSummary[] {
    return this.keys(listReadableNames).map((key) => {
      this.#noteStamp(key)
      const [main, good] = this.#files(key)
      const summary = summaryOfFile(key, main)
      return (summary?.header ? summary : summaryOfFile(key, good)) ?? summary ?? readSummary(key, '', 1)
    })
  }

  async read(key: string, purpose: Arguments<'readRun'>[1]): Promise<string[]> {
    if (purpose === 'to-play') this.#noteStamp(key)
    // A file that exists but cannot be read counts as damaged, and so is set aside and not overwritten.
    const copies = await Promise.all(
      this.#files(key).map((file) => readFile(file, 'utf8').catch((error) => (isMissing(error) ? undefined : ''))),
    )
    return copies.filter((copy) => copy !== undefined)
  }

  write(key: string, journal: string): Promise<boolean> {
    return this.#change(key, async () => {
      await mkdir(this.#runFolders[1], { recursive: true })
      // A busy disk can take seconds over a flush, and the saves behind this one would wait. The second copy covers it.
      for (const file of this.#files(key)) await writeFile(file, journal, { fsyncWait: false })
    })
  }

  /** Fails if the file has gone, since an entry is no use without those before it. */
  append(key: string, entry: string): Promise<boolean> {
    return this.#change(key, async () => {
      for (const file of this.#files(key))
        await appendFile(file, entry, { flag: constants.O_WRONLY | constants.O_APPEND })
    })
  }

  async remove(key: string): Promise<void> {
    await this.#change(key, async () => {
      for (const file of this.#files(key).reverse()) await rm(file, { force: true })
    })
  }

  async setAside(key: string): Promise<void> {
    const [main, good] = this.#files(key)
    setAside(this.#folder, main)
    await rm(good, { force: true })
  }

  /** Resolves with whether the journal was this process's to change. */
  async #change(key: string, work: () => Promise<void>): Promise<boolean> {
    const stamp = this.#stampOf(key)
    if (stamp !== undefined && stamp !== this.#stamps.get(key)) return false
    await work().finally(() => this.#noteStamp(key))
    return true
  }

  #noteStamp(key: string): void {
    this.#stamps.set(key, this.#stampOf(key))
  }

  /** A rewrite makes a new file and an entry makes it longer, so the stamp needs no clock. */
  #stampOf(key: string): string | undefined {
    try {
      const { ino, size } = statSync(this.#files(key)[0])
      return `${ino} ${size}`
    } catch {
      return undefined
    }
  }

  #files(key: string): [main: string, good: string] {
    return [join(this.#runFolders[0], `${key}.jsonl`), join(this.#runFolders[1], `${key}.jsonl`)]
  }
}

function summaryOfFile(key: string, file: string): RunSummary | undefined {
  try {
    const bytes = readFileSync(file)
    return readSummary(key, bytes.toString('utf8', 0, bytes.indexOf('\n')), Math.ceil(statSync(file).mtimeMs))
  } catch {
    return undefined
  }
}
