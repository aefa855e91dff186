import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import Store from 'electron-store'
import { readDocument, writeDocument, type Format, type Reading } from '#shared/stored/document'
import { salvageDocument } from '#shared/stored/salvage'
import { setAside } from './set-aside'

type Found<T> = Reading<T> & { readonly salvaged?: boolean }

/** Keeps one electron-store file and its last good copy, `NAME.good.json`. Opening never throws. */
export class StoreFile<T> {
  /** The status is what was found on opening. A file from a newer version is never written. */
  readonly status: Reading<T>['status']
  #value: T
  readonly #folder: string
  readonly #names: readonly [main: string, good: string]
  readonly #format: Format<T>
  /** These files must be set aside before they may be overwritten. */
  readonly #damaged = new Set<string>()

  constructor(folder: string, name: string, format: Format<T>) {
    this.#folder = folder
    this.#names = [name, `${name}.good`]
    this.#format = format

    const [mainText, goodText] = this.#names.map((each) => readText(this.#path(each)))
    const main = this.#read(name, mainText)
    const good = main?.status === 'ok' && goodText === mainText ? main : this.#read(this.#names[1], goodText)
    this.status = statusOf(main, good)
    const [found, copy] = [main?.value ?? format.empty, good?.value ?? format.empty]
    if (this.status !== 'damaged') this.#value = found
    // What was pieced together from broken JSON may be cut short, so there the copy is trusted first.
    else this.#value = main?.salvaged ? format.merge(copy, found) : format.merge(found, copy)

    const copiesAgree = main?.status === good?.status && isDeepStrictEqual(main?.value, good?.value)
    try {
      if (this.status === 'damaged' || !copiesAgree) this.write(this.#value)
    } catch {
      // The next save tries again, and its failure is reported to the player.
    }
  }

  get value(): T {
    return this.#value
  }

  /** Takes in what another process has written since, so that the next write does not undo it. */
  refresh(): void {
    const [main] = this.#names
    const found = this.#read(main, readText(this.#path(main)))
    if (found?.status === 'ok') this.#value = found.value
  }

  /** Throws if the disk refuses, and `value` is then unchanged. */
  write(value: T): void {
    if (this.status !== 'newer') {
      for (const name of this.#names) {
        if (this.#damaged.has(name)) setAside(this.#folder, this.#path(name))
        this.#damaged.delete(name)
        const store = new Store({
          cwd: this.#folder,
          name,
          accessPropertiesByDotNotation: false,
          clearInvalidConfig: true,
        })
        store.store = writeDocument(this.#format, value)
      }
    }
    this.#value = value
  }

  /** Reads without electron-store, which is slow to open and cannot salvage a broken file. */
  #read(name: string, text: string | undefined): Found<T> | undefined {
    if (text === undefined) return undefined
    let reading: Found<T>
    try {
      reading = readDocument(this.#format, JSON.parse(text))
    } catch {
      reading = { ...salvageDocument(this.#format, text), salvaged: true }
    }
    if (reading.status === 'damaged') this.#damaged.add(name)
    return reading
  }

  #path(name: string): string {
    return join(this.#folder, `${name}.json`)
  }
}

/** A file that has gone, while its copy is still there, counts as damaged. */
function statusOf<T>(main: Reading<T> | undefined, good: Reading<T> | undefined): Reading<T>['status'] {
  if (main) return main.status
  if (!good) return 'ok'
  return good.status === 'newer' ? 'newer' : 'damaged'
}

/** A file that is there and cannot be read counts as empty, and so as damaged. */
function readText(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8')
  } catch {
    return existsSync(file) ? '' : undefined
  }
}
