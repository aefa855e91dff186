import type { SavedRun } from '#shared/stored/run'
import type { Run } from './run'

const REAL_TIME_INTERVAL_MS = 1000
const PUZZLE_INTERVAL_MS = 150
/** Continuing replays no more play time than this. */
const SNAPSHOT_INTERVAL_MS = 30_000
/** This many snapshots let a run be rewound quickly several times in a row. */
const SNAPSHOTS_KEPT = 4

/** A state that carries a long history would swell the journal, and is quicker to replay than to keep writing. */
const LARGEST_SNAPSHOT = 40_000

/** Saves a run soon after each change, but no more often than its kind of game needs. */
export class Autosave {
  readonly #run: Run
  readonly #store: (saved: SavedRun) => void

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

  cancel(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
  }

  save(): void {
    this.cancel()
    const run = this.#run
    // A puzzle needs no snapshot: its state holds its history, and replaying that takes no time.
    const { time = 0, state = '' } = run.snapshots.at(-1) ?? {}
    if (run.realTime && run.time - time >= SNAPSHOT_INTERVAL_MS && state.length < LARGEST_SNAPSHOT)
      run.snapshots = [...run.snapshots.slice(1 - SNAPSHOTS_KEPT), run.snapshot()]
    this.#store({ header: run.header, log: run.log, time: run.time, snapshot: run.snapshots.at(-1) })
  }
}
