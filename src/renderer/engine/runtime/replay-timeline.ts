import type { Input } from '#shared/stored/input'
import { inputAt, type InputColumns } from '#shared/stored/input-columns'
import type { Replay } from '#shared/stored/replay'
import type { Snapshot } from '#shared/stored/run'
import { clamp } from '../rules/numbers'
import type { ReplayProbes } from '../rules/probes'
import type { Outcome, Rules, Values } from '../rules/rules'
import { Run } from '../session/run'
import { emptyIndex, ReplayIndexer, type Keyframe, type ReplayIndex } from './replay-index'

/** The replay does not do what it did when it was recorded. */
export class DesyncError extends Error {
  readonly time: number

  constructor(time: number) {
    super(`The replay drifts at ${time} ms`)
    this.time = time
  }
}

/** Playing a replay through gives its result and its index. */
export interface Verification {
  readonly outcome: Outcome | undefined
  readonly values: Values
  readonly index: ReplayIndex
}

const SAMPLE_MS = 200
/** A run that is taken over gets this many keyframes, so that it can be rewound quickly. */
const SNAPSHOTS_GIVEN = 4
/** On the timeline, the gap between two of a puzzle's moves is kept within these bounds. */
const PUZZLE_GAP_MS = [90, 700] as const

/** Returns the index of the last of some ascending numbers that is not past `limit`, or -1. */
function lastUpTo(numbers: ArrayLike<number>, limit: number): number {
  let [low, high] = [-1, numbers.length]
  while (high - low > 1) {
    const middle = (low + high) >> 1
    if (numbers[middle]! <= limit) low = middle
    else high = middle
  }
  return low
}

function puzzlePositions(times: Float64Array): Float64Array {
  let position = 0
  return times.map((time, index) => (position += clamp(time - (times[index - 1] ?? 0), ...PUZZLE_GAP_MS)))
}

/** A timeline lets a replay be entered at any position, in milliseconds. */
export class ReplayTimeline {
  readonly replay: Replay<InputColumns>
  readonly realTime: boolean
  readonly rules: Rules
  readonly #index: ReplayIndex
  /** Each input of the log has its position here. */
  readonly #positions: Float64Array
  /** The inputs are made into objects only as far as a seek has needed them. */
  readonly #inputs: Input[] = []

  /** The index comes from `verify`. Throws if the replay's setup is not one of this game's. */
  constructor(rules: Rules, replay: Replay<InputColumns>, index = emptyIndex()) {
    this.replay = replay
    this.rules = rules
    this.realTime = new Run(rules, replay.header).realTime
    this.#index = index
    this.#positions = this.realTime ? replay.log.times : puzzlePositions(replay.log.times)
  }

  get length(): number {
    return this.realTime ? this.replay.time : (this.#positions.at(-1) ?? 0)
  }

  /** The marks are the positions of the notable moments. */
  get marks(): readonly number[] {
    return this.#index.marks
  }

  /** Plays the replay through, checking as it goes, and indexes it if it is given probes. Throws a `DesyncError`. */
  verify(probes?: ReplayProbes): Verification {
    const { header, checks, time } = this.replay
    const run = new Run(this.rules, header)
    const indexer = probes && new ReplayIndexer(run, probes, this.length)
    let [position, checked] = [0, 0]
    do {
      position = this.realTime ? Math.min(position + SAMPLE_MS, time) : this.step(position, 1)
      this.advance(run, position)
      for (; checked < run.checks.length; checked++)
        if (run.checks[checked] !== checks[checked]) throw new DesyncError(run.time)
      if (this.realTime && run.time < position) throw new DesyncError(run.time)
      indexer?.sample(position)
    } while (position < this.length)
    if (run.checksum() !== checks[checked]) throw new DesyncError(run.time)
    return { outcome: run.outcome, values: run.values, index: indexer?.index ?? emptyIndex() }
  }

  /** Returns a new run, as it stood at a position. */
  runAt(position: number, header = this.replay.header): Run {
    const snapshots = this.#index.keyframes
      .filter(({ time }) => time <= position)
      .slice(-SNAPSHOTS_GIVEN)
      .map((keyframe) => this.#snapshotOf(keyframe))
    const snapshot = snapshots.at(-1)
    const log = this.#firstInputs(snapshot?.inputs ?? 0)
    const run = Run.restore(this.rules, { header, log, time: snapshot?.time ?? 0, snapshot })
    run.snapshots = snapshots
    this.advance(run, position)
    return run
  }

  /** Takes a run that is on this timeline forward to a position. */
  advance(run: Run, position: number): void {
    while ((this.#positions[run.log.length] ?? Infinity) <= position) {
      const input = inputAt(this.replay.log, run.log.length)
      if (!run.apply(input)) throw new DesyncError(input.time)
    }
    run.advanceTo(position)
  }

  /** Returns the position that is one move, or a tenth of a second, further on or back. */
  step(position: number, way: 1 | -1): number {
    if (this.realTime) return clamp(position + 100 * way, 0, this.length)
    const at = lastUpTo(this.#positions, position) + way
    return at < 0 ? 0 : (this.#positions[at] ?? this.length)
  }

  /** Returns where the trace stood at a play time. */
  traceAt(time: number): readonly [time: number, progress: number, ghost: number] | undefined {
    const { times, progress, ghosts } = this.#index.trace
    const at = lastUpTo(times, time)
    return at === -1 ? undefined : [times[at]!, progress[at]!, ghosts[at]!]
  }

  #snapshotOf({ checkCount, ...snapshot }: Keyframe): Snapshot {
    return { ...snapshot, checks: this.replay.checks.slice(0, checkCount) }
  }

  #firstInputs(count: number): Input[] {
    while (this.#inputs.length < count) this.#inputs.push(inputAt(this.replay.log, this.#inputs.length))
    return this.#inputs.slice(0, count)
  }
}

export const replayOf = (run: Run): Replay => ({
  header: run.header,
  log: run.log,
  time: run.time,
  checks: [...run.checks, run.checksum()],
})
