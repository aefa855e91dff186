import * as v from 'valibot'
import type { Input, RunHeader, SavedRun, Snapshot } from '#shared/stored/run'
import { hashText } from '../rules/random'
import type { Emit, Outcome, Rules, Values } from '../rules/rules'

/** A checksum is taken this often in play time, or in a puzzle after this many inputs. */
const CHECK_MS = 5000
const CHECK_INPUTS = 20

/** A setup, a seed and timed inputs, with the state that they lead to. It knows nothing of the wall clock. */
export class Run<State = unknown, GameEvent = unknown> {
  readonly header: RunHeader
  readonly rules: Rules<unknown, State, GameEvent>
  readonly log: Input[] = []
  readonly checks: number[] = []
  /** Hears of all that happens from now on. */
  onEvent: Emit<GameEvent> = () => {}
  /** Some of its earlier moments, oldest first, which spare playing it again from its start. */
  snapshots: readonly Snapshot[] = []
  #state: State
  #time = 0
  readonly #held = new Set<string>()
  readonly #assists = new Set<string>()

  /** Throws if the header's setup is not one of this game's. */
  constructor(rules: Rules<unknown, State, GameEvent>, header: RunHeader) {
    this.rules = rules
    this.header = header
    this.#state = rules.start(v.parse(rules.setup, header.setup), header.seed)
  }

  static restore<State, GameEvent>(rules: Rules<unknown, State, GameEvent>, saved: SavedRun): Run<State, GameEvent> {
    const run = new Run(rules, saved.header)
    const { snapshot } = saved
    if (snapshot && snapshot.inputs <= saved.log.length && snapshot.checksum === checksumOf(snapshot, rules)) {
      run.#state = JSON.parse(snapshot.state) as State
      run.#time = snapshot.time
      run.snapshots = [snapshot]
      for (const check of snapshot.checks) run.checks.push(check)
      for (const input of saved.log.slice(0, snapshot.inputs)) run.#record(input)
    }
    for (const [time, action, ...args] of saved.log.slice(run.log.length)) {
      if (!run.input(time, action, args)) throw new Error(`The input “${action}” at ${time} ms does not fit the run`)
    }
    run.advanceTo(saved.time)
    return run
  }

  /** A new run under another header, as this one stood at an earlier play time. */
  rewound(time: number, header: RunHeader): Run<State, GameEvent> {
    const snapshots = this.snapshots.filter((each) => each.time <= time)
    const log = this.log.filter(([at]) => at <= time)
    return Object.assign(Run.restore(this.rules, { header, log, time, snapshot: snapshots.at(-1) }), { snapshots })
  }

  get state(): Readonly<State> {
    return this.#state
  }

  get time(): number {
    return this.#time
  }

  get realTime(): boolean {
    return this.rules.isRealTime?.(this.#state) ?? this.rules.advance !== undefined
  }

  get outcome(): Outcome | undefined {
    return this.rules.outcome(this.#state)
  }

  get values(): Values {
    return { ...this.rules.values(this.#state), time: this.#time }
  }

  /** The actions that have been pressed and not released. */
  get held(): ReadonlySet<string> {
    return this.#held
  }

  /** The help that the player has had. */
  get assists(): ReadonlySet<string> {
    return this.#assists
  }

  /** Notes an assist in the log, once. */
  noteAssist(name: string): void {
    if (!this.#assists.has(name)) this.input(this.#time, `!${name}`)
  }

  /** A puzzle's time moves only with its moves, so this does nothing there. */
  advanceTo(time: number): void {
    while (time > this.#time && !this.outcome && this.realTime) {
      const checkAt = (Math.floor(this.#time / CHECK_MS) + 1) * CHECK_MS
      this.#time = this.rules.advance!(this.#state, Math.min(time, checkAt), this.onEvent)
      if (this.#time === checkAt) this.checks.push(this.checksum())
    }
  }

  /** Returns whether the input counted. One that is late happens now. */
  input(time: number, action: string, args: readonly number[] = []): boolean {
    this.advanceTo(time)
    if (this.realTime && this.outcome) return false
    if (!action.startsWith('!') && !this.rules.apply(this.#state, action, args, this.onEvent)) return false
    this.#time = Math.max(this.#time, time)
    this.#record([this.#time, action, ...args])
    if (!this.realTime && this.log.length % CHECK_INPUTS === 0) this.checks.push(this.checksum())
    return true
  }

  /** FNV-1a, of how things stand now. */
  checksum(): number {
    const text = JSON.stringify(this.rules.digest(this.#state))
    let hash = 0x811c9dc5
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193)
    return hash >>> 0
  }

  snapshot(): Snapshot {
    const snapshot = {
      time: this.#time,
      inputs: this.log.length,
      state: JSON.stringify(this.#state),
      checks: [...this.checks],
    }
    return { ...snapshot, checksum: checksumOf(snapshot, this.rules) }
  }

  #record(input: Input): void {
    const [, action] = input
    this.log.push(input)
    if (action.startsWith('!')) this.#assists.add(action.slice(1))
    if (action.startsWith('+')) this.#held.add(action.slice(1))
    if (action.startsWith('-')) this.#held.delete(action.slice(1))
  }
}

function checksumOf({ time, inputs, state }: Omit<Snapshot, 'checksum'>, rules: Pick<Rules, 'version'>): string {
  return hashText(`${rules.version} ${time} ${inputs} ${state}`)
}
