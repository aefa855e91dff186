import { FIRST_PLAYER, type Input } from '#shared/stored/input'
import type { Replay } from '#shared/stored/replay'
import type { RunHeader, Snapshot } from '#shared/stored/run'
import type { Emit, Rules } from '../rules/rules'
import { keyframeGap, type Keyframe } from '../runtime/replay-index'
import { DesyncError } from '../runtime/replay-timeline'
import { Run } from '../session/run'

/** A point in a run comes after so many of its inputs, at a play time. */
export interface RunPoint {
  readonly inputs: number
  readonly time: number
}

/** Time in a real-time run is looked at this often. */
const STEP_MS = 50

export const runPointOf = (run: Pick<Run, 'log' | 'time'>): RunPoint => ({ inputs: run.log.length, time: run.time })

/** Plays inputs and then time up to `until`, and yields after each input and each step. Throws a `DesyncError`. */
export function* steps(run: Run, inputs: Iterable<Input>, until: number): Generator<void> {
  function* waitFor(time: number): Generator<void> {
    while (run.realTime && !run.outcome && run.time < time) {
      run.advanceTo(Math.min(time, run.time + STEP_MS))
      yield
    }
  }
  for (const input of inputs) {
    yield* waitFor(input.time)
    if (!run.apply(input)) throw new DesyncError(input.time)
    yield
  }
  yield* waitFor(until)
}

/** A recording is the run that is under review. */
export class Recording<State = unknown, GameEvent = unknown> {
  readonly rules: Rules<unknown, State, GameEvent>
  readonly header: RunHeader
  readonly log: readonly Input[]
  /** The run ended at this play time. */
  readonly time: number
  /** This is the player whose play is judged. */
  readonly player: number
  readonly #checks: readonly number[]
  readonly #keyframes: Keyframe[] = []
  #ended?: Run<State, GameEvent>

  constructor(rules: Rules<unknown, State, GameEvent>, { header, log, time, checks }: Replay, player = FIRST_PLAYER) {
    this.rules = rules
    this.header = header
    this.log = log
    this.time = time
    this.player = player
    this.#checks = checks
  }

  /** This is the run as it ended. It is played through first, unless that has been done. */
  get ended(): Run<State, GameEvent> {
    if (!this.#ended) for (const _ of this.play());
    return this.#ended!
  }

  /**
   * Plays the run through, and yields it at its start, after each input and after each step of time. The run must only
   * be read. Throws a `DesyncError` where it does not match its checksums.
   */
  *play(onEvent: Emit<GameEvent> = () => {}): Generator<Run<State, GameEvent>> {
    const run = new Run(this.rules, this.header)
    run.onEvent = onEvent
    let checked = 0
    yield run
    for (const _ of steps(run as Run, this.log, this.time)) {
      for (; checked < run.checks.length; checked++)
        if (run.checks[checked] !== this.#checks[checked]) throw new DesyncError(run.time)
      if (run.realTime) this.#addKeyframeIfDue(run)
      yield run
    }
    if ((run.realTime && run.time < this.time) || run.checksum() !== this.#checks[checked])
      throw new DesyncError(run.time)
    this.#ended = run
  }

  /** Returns a new run as it stood at a point, which may be played on in any way. */
  runAt({ inputs, time }: RunPoint): Run<State, GameEvent> {
    const keyframe = this.#keyframes.findLast((each) => each.inputs <= inputs && each.time <= time)
    const snapshot: Snapshot | undefined = keyframe && {
      ...keyframe,
      checks: this.#checks.slice(0, keyframe.checkCount),
    }
    return Run.restore(this.rules, { header: this.header, log: this.log.slice(0, inputs), time, snapshot })
  }

  #addKeyframeIfDue(run: Run<State, GameEvent>): void {
    const { time = 0, state = '' } = this.#keyframes.at(-1) ?? {}
    if (run.time - time < keyframeGap(state.length, this.time)) return
    const { checks, ...snapshot } = run.snapshot()
    this.#keyframes.push({ ...snapshot, checkCount: checks.length })
  }
}
