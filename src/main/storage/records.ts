import { RESULTS_FORMAT, type Result } from '#shared/stored/results'
import { listReadableNames } from './list'
import { StoreFile } from './store-file'

/** electron-store rewrites a whole file at each save, so results go into pages that stay quick to write. */
export const PAGE_SIZE = 200
/** A batch of this many pages is read in about a frame's time. */
const PAGES_PER_BATCH = 5

type Page = StoreFile<readonly Result[]>

/** Stores every finished run, in `records.json`, then `records-2.json` and so on. A page is read when it is needed. */
export class Records {
  readonly #folder: string
  /** These are the pages' numbers, in order. */
  readonly #numbers: number[]
  readonly #pages = new Map<number, Page>()
  readonly #onRead: (page: Page) => void
  #ids?: Set<string>

  constructor(folder: string, onRead: (page: Page) => void = () => {}) {
    this.#folder = folder
    this.#onRead = onRead
    const numbers = listReadableNames(folder, /^records-([1-9]\d{0,5})(\.good)?\.json$/).map(Number)
    this.#numbers = [...new Set([1, ...numbers])].sort((a, b) => a - b)
  }

  get all(): Result[] {
    return this.#resultsOn(this.#numbers)
  }

  get batchCount(): number {
    return Math.ceil(this.#numbers.length / PAGES_PER_BATCH)
  }

  /** Returns the results of one batch of pages, counted from 0. */
  batch(index: number): Result[] {
    return this.#resultsOn(this.#numbers.slice(index * PAGES_PER_BATCH, (index + 1) * PAGES_PER_BATCH))
  }

  /** Adding a result twice keeps it once, so a failed save can simply be repeated. */
  add(results: readonly Result[]): void {
    const ids = (this.#ids ??= new Set(this.all.map(({ id }) => id)))
    const waiting = results.filter(({ id }) => !ids.has(id))
    while (waiting.length > 0) {
      const page = this.#pageWithRoom()
      const batch = waiting.splice(0, PAGE_SIZE - page.value.length)
      page.write([...page.value, ...batch])
      for (const { id } of batch) ids.add(id)
    }
  }

  #resultsOn(numbers: readonly number[]): Result[] {
    return numbers.flatMap((number) => this.#page(number).value)
  }

  #pageWithRoom(): Page {
    const lastNumber = this.#numbers.at(-1)!
    const last = this.#page(lastNumber)
    last.refresh()
    if (last.status !== 'newer' && last.value.length < PAGE_SIZE) return last
    this.#numbers.push(lastNumber + 1)
    return this.#pageWithRoom()
  }

  #page(number: number): Page {
    const known = this.#pages.get(number)
    if (known) return known
    const page = new StoreFile(this.#folder, number === 1 ? 'records' : `records-${number}`, RESULTS_FORMAT)
    this.#pages.set(number, page)
    this.#onRead(page)
    return page
  }
}
