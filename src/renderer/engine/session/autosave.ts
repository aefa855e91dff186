import type { SavedRun, Snapshot } from '#shared/stored/run'
import type { Run } from './run'

/** A kill may cost 2 s of play at most, and on a busy machine one slow frame can take a second of that. */
export const REAL_TIME_INTERVAL_MS = 500
/** Snapshots are at least this far apart in play time. */
const SNAPSHOT_INTERVAL_MS = 30_000
/** A large snapshot is taken less often, so that snapshots add no more than this to a journal each second. */
const SNAPSHOT_BYTES_A_SECOND = 500
/** A checksum takes about this much room in a snapshot. */
const CHECK_BYTES = 11
/** This many snapshots let a run be rewound quickly several times in a row. */
const SNAPSHOTS_KEPT = 4

function intervalAfter(snapshot: Snapshot | undefined): number {
  const bytes = snapshot ? snapshot.state.length + CHECK_BYTES * snapshot.checks.length : 0
  return Math.max(SNAPSHOT_INTERVAL_MS, (1000 * bytes) / SNAPSHOT_BYTES_A_SECOND)
}

/** Saves a puzzle at each move, and a real-time run at intervals. */
export class Autosave {
  readonly #run: Run
  readonly #store: (saved: SavedRun) => void

  #timer?: ReturnType<typeof setTimeout>
  #dueAt = 0

  constructor(run: Run, store: (saved: SavedRun) => void) {
    this.#run = run
    this.#store = store
  }

  changed(): void {
    // A timer would wait behind the frames that draw the move. The write queue merges a burst of saves.
    if (!this.#run.realTime) return this.save()
    if (!this.#timer) {
      this.#dueAt = performance.now() + REAL_TIME_INTERVAL_MS
      this.#timer = setTimeout(() => this.save(), REAL_TIME_INTERVAL_MS)
    }
    // On a slow machine, frames and key presses can keep a timer waiting for many seconds.
    if (performance.now() >= this.#dueAt) this.save()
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
    const last = run.snapshots.at(-1)
    if (run.realTime && run.time - (last?.time ?? 0) >= intervalAfter(last))
      run.snapshots = [...run.snapshots.slice(1 - SNAPSHOTS_KEPT), run.snapshot()]
    this.#store({ header: run.header, log: run.log, time: run.time, snapshot: run.snapshots.at(-1) })
  }
}
