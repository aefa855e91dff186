import type { SavedRun, Snapshot } from '#shared/stored/run'
import type { Run } from './run'

const REAL_TIME_INTERVAL_MS = 1000
const PUZZLE_INTERVAL_MS = 150
/** Continuing replays no more play time than this. */
const SNAPSHOT_INTERVAL_MS = 30_000

/** A state that carries a long history would swell the journal, and is quicker to replay than to keep writing. */
const LARGEST_SNAPSHOT = 40_000

/** Saves a run soon after each change, but no more often than its kind of game needs. */
export class Autosave {
  readonly #run: Run
  readonly #store: (saved: SavedRun) => void
  #snapshot?: Snapshot
  #earlier?: Snapshot
  #timer?: ReturnType<typeof setTimeout>

  constructor(run: Run, store: (saved: SavedRun) => void) {
    this.#run = run
    this.#store = store
  }

  changed(): void {
    this.#timer ??= setTimeout(() => this.save(), this.#run.realTime ? REAL_TIME_INTERVAL_MS : PUZZLE_INTERVAL_MS)
  }

  /** Saves now if a change is waiting. */
  flush(): void {
    if (this.#timer) this.save()
  }

  /** The run as it would have been saved at a moment not long past. */
  savedAt(time: number): SavedRun {
    const { header, log } = this.#run
    return {
      header,
      log: log.filter(([at]) => at <= time),
      time,
      snapshot: [this.#snapshot, this.#earlier].find((each) => each && each.time <= time),
    }
  }

  cancel(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
  }

  save(): void {
    this.cancel()
    const run = this.#run
    // A puzzle needs none: its state holds its history, and replaying that takes no time.
    const { time = 0, state = '' } = this.#snapshot ?? {}
    if (run.realTime && run.time - time >= SNAPSHOT_INTERVAL_MS && state.length < LARGEST_SNAPSHOT)
      [this.#earlier, this.#snapshot] = [this.#snapshot, run.snapshot()]
    this.#store({ header: run.header, log: run.log, time: run.time, snapshot: this.#snapshot })
  }
}
