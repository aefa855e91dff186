import type { Replay } from '#shared/stored/replay'
import type { Snapshot } from '#shared/stored/run'
import { clamp } from '../rules/grid'
import type { Outcome, Rules, Values } from '../rules/rules'
import { Run } from '../session/run'

/** The replay does not do what it did when it was recorded. */
export class DesyncError extends Error {
  readonly time: number

  constructor(time: number) {
    super(`The replay drifts at ${time} ms`)
    this.time = time
  }
}

/** A timeline asks these questions as it plays the replay through. */
export interface TimelineProbes {
  isNotable?(event: unknown): boolean
  /** Returns how far on the run is and where its ghost stands, for a race. */
  trace?(run: Run): readonly [progress: number, ghost: number]
}

const SAMPLE_MS = 200
const KEYFRAME_MS = 5000
/** A large state is kept as a keyframe less often, at about this many characters to a second. */
const KEYFRAME_BUDGET = 2500
/** On the timeline, the gap between two of a puzzle's moves is kept within these bounds. */
const PUZZLE_GAP_MS = [90, 700] as const

/** Returns the index of the last of some ascending numbers that is not past `limit`, or -1. */
function lastUpTo(length: number, at: (index: number) => number, limit: number): number {
  let [low, high] = [-1, length]
  while (high - low > 1) {
    const middle = (low + high) >> 1
    if (at(middle) <= limit) low = middle
    else high = middle
  }
  return low
}

/** Plays a replay through once, after which it can be entered at any position, in milliseconds. */
export class ReplayTimeline {
  readonly replay: Replay
  /** The marks are the positions of the notable moments. */
  readonly marks: number[] = []
  /** The trace holds each change in what the `trace` probe gave, by play time. */
  readonly trace: (readonly [time: number, progress: number, ghost: number])[] = []
  readonly realTime: boolean
  readonly rules: Rules
  /** Each input of the log has its position here. */
  readonly #positions: number[]
  readonly #keyframes: Snapshot[] = []

  /** Throws if the replay's setup is not one of this game's. */
  constructor(rules: Rules, replay: Replay) {
    this.replay = replay
    this.rules = rules
    this.realTime = new Run(rules, replay.header).realTime
    let position = 0
    this.#positions = replay.log.map(({ time }, index) =>
      this.realTime ? time : (position += clamp(time - (replay.log[index - 1]?.time ?? 0), ...PUZZLE_GAP_MS)),
    )
  }

  get length(): number {
    return this.realTime ? this.replay.time : (this.#positions.at(-1) ?? 0)
  }

  /** Plays the replay through, a little at each step, checking as it goes. Throws a `DesyncError`. */
  *verify(probes: TimelineProbes = {}): Generator<void, { outcome: Outcome | undefined; values: Values }> {
    const { header, checks, time } = this.replay
    const run = new Run(this.rules, header)
    let [position, checked] = [0, 0]
    run.onEvent = (event) => probes.isNotable?.(event) && this.marks.at(-1) !== position && this.marks.push(position)
    do {
      position = this.realTime ? Math.min(position + SAMPLE_MS, time) : this.step(position, 1)
      this.advance(run, position)
      for (; checked < run.checks.length; checked++)
        if (run.checks[checked] !== checks[checked]) throw new DesyncError(run.time)
      if (this.realTime && run.time < position) throw new DesyncError(run.time)
      const [traced, last] = [probes.trace?.(run), this.trace.at(-1)]
      if (traced && (traced[0] !== last?.[1] || traced[1] !== last[2])) this.trace.push([run.time, ...traced])
      const { time: keptAt = 0, state = '' } = this.#keyframes.at(-1) ?? {}
      if (this.realTime && run.time - keptAt >= Math.max(KEYFRAME_MS, (1000 * state.length) / KEYFRAME_BUDGET))
        this.#keyframes.push(run.snapshot())
      yield
    } while (position < this.length)
    if (run.checksum() !== checks[checked]) throw new DesyncError(run.time)
    return { outcome: run.outcome, values: run.values }
  }

  /** Returns a new run, as it stood at a position. */
  runAt(position: number, header = this.replay.header): Run {
    const snapshots = this.#keyframes.filter(({ time }) => time <= position)
    const snapshot = snapshots.at(-1)
    const run = Run.restore(this.rules, {
      header,
      log: this.replay.log.slice(0, snapshot?.inputs ?? 0),
      time: snapshot?.time ?? 0,
      snapshot,
    })
    run.snapshots = snapshots
    this.advance(run, position)
    return run
  }

  /** Takes a run that is on this timeline forward to a position. */
  advance(run: Run, position: number): void {
    while ((this.#positions[run.log.length] ?? Infinity) <= position) {
      const input = this.replay.log[run.log.length]!
      if (!run.apply(input)) throw new DesyncError(input.time)
    }
    run.advanceTo(position)
  }

  /** Returns the position that is one move, or a tenth of a second, further on or back. */
  step(position: number, way: 1 | -1): number {
    if (this.realTime) return clamp(position + 100 * way, 0, this.length)
    const at = lastUpTo(this.#positions.length, (index) => this.#positions[index]!, position) + way
    return at < 0 ? 0 : (this.#positions[at] ?? this.length)
  }

  /** Returns where the trace stood at a play time. */
  traceAt(time: number): ReplayTimeline['trace'][0] | undefined {
    return this.trace[lastUpTo(this.trace.length, (index) => this.trace[index]![0], time)]
  }
}

export const replayOf = (run: Run): Replay => ({
  header: run.header,
  log: run.log,
  time: run.time,
  checks: [...run.checks, run.checksum()],
})

/** Does all of a generator's work at once, for a caller that has no page to keep responsive. */
export function runToEnd<Outcome>(work: Generator<void, Outcome>): Outcome {
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
  }
}
