import { RESULTS_FORMAT, type Result } from '#shared/stored/results'
import { listReadableNames } from './list'
import { StoreFile } from './store-file'

/** electron-store rewrites a whole file at each save, so results go into pages that stay quick to write. */
export const PAGE_SIZE = 200

type Page = StoreFile<readonly Result[]>

/** Stores every finished run, in `records.json`, then `records-2.json` and so on. */
export class Records {
  readonly pages: Page[]
  readonly #folder: string
  #lastNumber: number
  #ids?: Set<string>

  constructor(folder: string) {
    this.#folder = folder
    const numbers = listReadableNames(folder, /^records-([1-9]\d{0,5})(\.good)?\.json$/).map(Number)
    const sorted = [...new Set([1, ...numbers])].sort((a, b) => a - b)
    this.pages = sorted.map((number) => this.#openPage(number))
    this.#lastNumber = Math.max(...sorted)
  }

  get all(): Result[] {
    return this.pages.flatMap((page) => page.value)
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

  #pageWithRoom(): Page {
    const last = this.pages.at(-1)
    last?.refresh()
    if (last && last.status !== 'newer' && last.value.length < PAGE_SIZE) return last
    this.pages.push(this.#openPage(++this.#lastNumber))
    return this.#pageWithRoom()
  }

  #openPage(number: number): Page {
    return new StoreFile(this.#folder, number === 1 ? 'records' : `records-${number}`, RESULTS_FORMAT)
  }
}
