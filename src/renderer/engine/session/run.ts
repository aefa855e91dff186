import * as v from 'valibot'
import { FIRST_PLAYER, type Input } from '#shared/stored/input'
import type { RunHeader, SavedRun, Snapshot } from '#shared/stored/run'
import { hashText } from '../rules/hash'
import type { Emit, Outcome, Rules, Values } from '../rules/rules'

/** A checksum is taken this often in play time, or in a puzzle after this many inputs. */
const CHECK_MS = 5000
const CHECK_INPUTS = 20
/** A saved run that goes this long with no input and no snapshot has a damaged time, which could take years to reach. */
const MAX_IDLE_MS = 100 * 3_600_000

/**
 * A run is a setup, a seed and timed inputs, with the state that they lead to. It knows nothing of the wall clock.
 * In its log, `+name` presses an action that is held, `-name` releases it, and `!name` notes an assist.
 */
export class Run<State = unknown, GameEvent = unknown> {
  readonly header: RunHeader
  readonly rules: Rules<unknown, State, GameEvent>
  readonly log: Input[] = []
  readonly checks: number[] = []
  /** This listener hears every event from now on. */
  onEvent: Emit<GameEvent> = () => {}
  /** This is called at each use of an assist, although the log notes only the first. */
  onAssist?: (name: string) => void
  /** These earlier states, oldest first, spare playing the run again from its start. */
  snapshots: readonly Snapshot[] = []
  #state: State
  #time = 0
  /** This holds the press of each action that is down, by its player and its name. */
  readonly #held = new Map<string, Input>()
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
    for (const input of saved.log.slice(run.log.length)) {
      run.#catchUp(input.time)
      if (!run.apply(input)) throw new Error(`The input “${input.action}” at ${input.time} ms does not fit the run`)
    }
    run.#catchUp(saved.time)
    return run
  }

  /** Returns a new run under another header, as this one stood at an earlier play time. */
  rewound(time: number, header: RunHeader): Run<State, GameEvent> {
    const snapshots = this.snapshots.filter((each) => each.time <= time)
    const log = this.log.filter((input) => input.time <= time)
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

  get playerCount(): number {
    return this.rules.playerCount?.(this.#state) ?? 1
  }

  get winner(): number | undefined {
    if (this.rules.winner) return this.rules.winner(this.#state)
    return this.outcome === 'won' ? FIRST_PLAYER : undefined
  }

  /** These are the first player's values, which the HUD shows and the result keeps. */
  get values(): Values {
    return this.valuesOf(FIRST_PLAYER)
  }

  valuesOf(player: number): Values {
    return { ...this.rules.values(this.#state, player), time: this.#time }
  }

  /** Releases every action that any player is holding. */
  releaseAll(): void {
    for (const { player, action } of this.#held.values()) this.input(this.#time, `-${action.slice(1)}`, [], player)
  }

  /** An assist is a kind of help that the player has had, such as a hint. */
  get assists(): ReadonlySet<string> {
    return this.#assists
  }

  /** Notes an assist in the log, once. */
  noteAssist(name: string): void {
    this.onAssist?.(name)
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
  apply(input: Input): boolean {
    this.advanceTo(input.time)
    if ((this.realTime && this.outcome) || input.player < FIRST_PLAYER || input.player > this.playerCount) return false
    if (!input.action.startsWith('!') && !this.rules.apply(this.#state, input, this.onEvent)) return false
    this.#time = Math.max(this.#time, input.time)
    this.#record(input.time === this.#time ? input : { ...input, time: this.#time })
    if (!this.realTime && this.log.length % CHECK_INPUTS === 0) this.checks.push(this.checksum())
    return true
  }

  /** Applies an input that is given by its parts. */
  input(time: number, action: string, args: readonly number[] = [], player = FIRST_PLAYER): boolean {
    return this.apply({ time, player, action, args })
  }

  /** Returns the FNV-1a hash of the state's digest. */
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

  #catchUp(time: number): void {
    if (this.realTime && time - this.#time > MAX_IDLE_MS)
      throw new Error(`The run has no input from ${this.#time} to ${time} ms`)
    this.advanceTo(time)
  }

  #record(input: Input): void {
    const { player, action } = input
    this.log.push(input)
    if (action.startsWith('!')) this.#assists.add(action.slice(1))
    if (action.startsWith('+')) this.#held.set(`${player} ${action.slice(1)}`, input)
    if (action.startsWith('-')) this.#held.delete(`${player} ${action.slice(1)}`)
  }
}

function checksumOf({ time, inputs, state }: Omit<Snapshot, 'checksum'>, rules: Pick<Rules, 'stateFormat'>): string {
  return hashText(`${rules.stateFormat ?? 1} ${time} ${inputs} ${state}`)
}
