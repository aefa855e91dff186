import { signal, type ReadonlySignal } from '@preact/signals'
import type { PlayerStorage } from '#platform/platform'
import { nextOrder } from '#shared/stored/order'
import type { Result } from '#shared/stored/results'
import { isUntouched, type RunHeader, type RunSummary, type SavedRun } from '#shared/stored/run'
import { copyOfRun } from '#shared/stored/run-copies'
import { Journals, runAt, type RunReading, type SavePoint } from './journals'
import { writeNameOf } from './records'
import { keyOf, modeOfKey } from './run-keys'
import type { WriteQueue } from './write-queue'

/** A place is where a run is being saved. */
interface Place {
  readonly key: string
  readonly header: RunHeader
}

function isSameMode(a: string, b: string): boolean {
  const [first, second] = [modeOfKey(a), modeOfKey(b)]
  return first.game === second.game && first.mode === second.mode
}

/** Stores the unfinished runs, each under its key. */
export class SavedRuns {
  /** This counts the runs that have been kept as copies, because another window had played under their keys. */
  readonly conflicts = signal(0)
  readonly #summaries = signal<readonly RunSummary[]>([])
  /** The storage has yet to confirm these saves, of which `undefined` is a removal. */
  readonly #unsaved = new Map<string, SavePoint | undefined>()
  /** This finds a run's place by the header that it is played under. A conflict moves it to a copy's. */
  readonly #places = new WeakMap<RunHeader, Place>()
  /** The runs under these keys belong to a newer version. */
  readonly #locked = new Set<string>()
  readonly #journals: Journals
  readonly #storage: PlayerStorage
  readonly #writes: WriteQueue
  /** The run that is saved under this header is known to be the latest. */
  #latestHeader?: RunHeader

  constructor(storage: PlayerStorage, writes: WriteQueue) {
    this.#journals = new Journals(storage)
    this.#storage = storage
    this.#writes = writes
  }

  /** The most recently played run comes first. */
  get summaries(): ReadonlySignal<readonly RunSummary[]> {
    return this.#summaries
  }

  get unsaved(): Map<string, SavedRun> {
    return new Map(
      [...this.#unsaved].flatMap(([key, point]) => (point && !this.#locked.has(key) ? [[key, runAt(point)]] : [])),
    )
  }

  summaryOf(key: string): RunSummary | undefined {
    return this.#summaries.peek().find((summary) => summary.key === key)
  }

  /** Takes in what is already stored. */
  adopt(summaries: readonly RunSummary[]): void {
    const keys = new Set(summaries.map(({ key }) => key))
    const others = this.#summaries.peek().filter(({ key }) => !keys.has(key))
    this.#summaries.value = [...summaries, ...others].sort((a, b) => b.order - a.order)
  }

  /** Returns the keys of all runs, those that another window has stored included. */
  async keys(): Promise<string[]> {
    const known = this.#summaries.peek().map(({ key }) => key)
    return [...new Set([...known, ...(await this.#storage.listRuns())])]
  }

  /** Another window may play from now on, so the next save counts its order anew. */
  expectOtherWindows(): void {
    this.#latestHeader = undefined
  }

  /** Reads a run without changing anything. Rejects if it cannot be read. */
  async peek(key: string): Promise<RunReading> {
    const { run, problem } = await this.#read(key, 'to-compare')
    return { run: run && { ...run, order: run.order ?? this.summaryOf(key)?.order }, problem }
  }

  /** Reads a run to play it. A damaged journal is set aside, and what is left of its run written in its place. */
  async open(key: string): Promise<RunReading> {
    const { run, problem } = await this.#read(key, 'to-play').catch((error: unknown): RunReading => {
      // To go on as if there were no run would write over it.
      if (this.summaryOf(key)) throw error
      return {}
    })
    const order = run?.order ?? this.summaryOf(key)?.order ?? 1
    // Another window may have played the run since it was listed.
    if (run) this.adopt([{ key, order, untouched: isUntouched(run), header: run.header }])
    if (problem === 'newer') this.lock(key)
    if (problem === 'damaged') this.setAside(key)
    if (problem === 'damaged' && run) this.#store({ key, header: run.header }, { ...run, order })
    if (!run) this.#unlist(key)
    return { run, problem }
  }

  /** A run that comes without an order has just been played, and so becomes the latest. */
  save(run: SavedRun): void {
    const place = this.#placeOf(run.header)
    this.#store(place, run)
    // Only the latest of a mode's runs is worth keeping before it has a move in it.
    const order = this.summaryOf(place.key)?.order ?? 0
    for (const other of this.#summaries.peek())
      if (other.untouched && other.key !== place.key && other.order <= order && isSameMode(other.key, place.key))
        this.remove(other.key)
  }

  /** Stores a run from a backup, which displaces no other. */
  add(run: SavedRun): void {
    this.#store(this.#placeOf(run.header), run)
  }

  /** Removes a run that has ended or is given up. Until its result is safe, the run is all that there is of it. */
  finish(header: RunHeader, result?: Result): void {
    this.remove(this.#placeOf(header).key, result ? [writeNameOf(result)] : [])
  }

  /** The removal waits for the writes that are named in `after`. */
  remove(key: string, after: readonly string[] = []): void {
    this.#unlist(key)
    this.#queue(key, undefined, () => this.#journals.remove(key), after)
  }

  setAside(key: string): void {
    this.#writes.add(`set aside ${key}`, () => this.#journals.setAside(key))
    this.remove(key)
  }

  /** Leaves what is stored under this key untouched from now on. */
  lock(key: string): void {
    this.#locked.add(key)
    this.#unlist(key)
  }

  async #read(key: string, purpose: 'to-play' | 'to-compare'): Promise<RunReading> {
    const point = this.#unsaved.get(key)
    if (this.#unsaved.has(key)) return { run: point && runAt(point) }
    return this.#journals.read(key, purpose)
  }

  #placeOf(header: RunHeader): Place {
    const place = this.#places.get(header) ?? { key: keyOf(header), header }
    this.#places.set(header, place)
    return place
  }

  #store({ key, header }: Place, played: SavedRun): void {
    const [latest] = this.#summaries.peek()
    const untouched = isUntouched(played)
    // A new order means writing the whole journal, so a run keeps its own for as long as it stays the latest.
    const isLatest = header === this.#latestHeader && latest?.header === header && latest.untouched === untouched
    const order = played.order ?? (isLatest ? latest.order : nextOrder(latest?.order ?? 0))
    if (!isLatest || order !== latest.order) this.adopt([{ key, order, untouched, header }])
    if (played.order === undefined) this.#latestHeader = header

    const point = { run: { ...played, header, order }, inputs: played.log.length }
    this.#queue(key, point, async () => {
      const isWritten = await this.#journals.write(key, point)
      // A later save that is waiting will meet the same conflict, and holds more.
      if (!isWritten && !untouched && this.#unsaved.get(key) === point) this.#keepAsCopy(key, played.header, point)
    })
  }

  #keepAsCopy(takenKey: string, playedHeader: RunHeader, point: SavePoint): void {
    const { key, run } = copyOfRun(takenKey, runAt(point))
    const place = { key, header: run.header }
    this.#places.set(playedHeader, place)
    this.#store(place, { ...run, header: playedHeader, order: undefined })
    this.conflicts.value = this.conflicts.peek() + 1
  }

  #unlist(key: string): void {
    this.#summaries.value = this.#summaries.peek().filter((summary) => summary.key !== key)
  }

  #queue(key: string, point: SavePoint | undefined, write: () => Promise<void>, after: readonly string[] = []): void {
    this.#unsaved.set(key, point)
    if (this.#locked.has(key)) return
    const job = async (): Promise<void> => {
      await write()
      if (this.#unsaved.get(key) === point) this.#unsaved.delete(key)
    }
    this.#writes.add(`run ${key}`, job, [`set aside ${key}`, ...after])
  }
}
