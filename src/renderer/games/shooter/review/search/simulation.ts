import type { Point } from '#engine/rules/grid'
import type { Emit, Rules } from '#engine/rules/rules'
import type { Input } from '#shared/stored/input'
import { keysToChange } from '../../bot/plans'
import type { GameEvent, State } from '../../rules'
import { planeOf } from '../adapters'

export const STILL: Point = { x: 0, y: 0 }

/** A meter adds up the play time that has been simulated, which is what a search costs. */
export interface Meter {
  ms: number
}

interface SimulationStart {
  readonly rules: Rules<unknown, State, GameEvent>
  readonly state: Readonly<State>
  readonly time: number
}

/** A simulation plays the ordinary rules on a copy of a state. It has no checksums or past, so it is cheap to fork. */
export class Simulation {
  readonly rules: SimulationStart['rules']
  readonly state: State
  /** These inputs have counted since the simulation began or was forked. */
  readonly inputs: Input[] = []
  time: number
  onEvent: Emit<GameEvent> = () => {}
  /** These recorded inputs are still to come, each at its time. */
  script: readonly Input[]
  readonly #meter: Meter

  constructor({ rules, state, time }: SimulationStart, script: readonly Input[] = [], meter: Meter = { ms: 0 }) {
    this.rules = rules
    this.state = JSON.parse(JSON.stringify(state)) as State
    this.time = time
    this.script = script
    this.#meter = meter
  }

  get hasEnded(): boolean {
    return this.rules.outcome(this.state) !== undefined
  }

  fork(script = this.script): Simulation {
    return new Simulation(this, script, this.#meter)
  }

  advanceTo(time: number): void {
    while (this.script[0] && this.script[0].time <= time) {
      const { time: at, action, player, args } = this.script[0]
      this.script = this.script.slice(1)
      this.#tickTo(at)
      this.input(action, player, args)
    }
    this.#tickTo(time)
  }

  /** Returns whether the input counted. */
  input(action: string, player: number, args: readonly number[] = []): boolean {
    const input = { time: this.time, player, action, args }
    if (this.hasEnded || !this.rules.apply(this.state, input, this.onEvent)) return false
    this.inputs.push(input)
    return true
  }

  /** Holds the keys that point the way of a move, and lets go of the others. */
  hold(player: number, move: Point, holdsSlow = false): void {
    const { held, slowHeld } = planeOf(this.state, player)
    for (const action of keysToChange(held, move)) this.input(action, player)
    if (slowHeld !== holdsSlow) this.input(holdsSlow ? '+slow' : '-slow', player)
  }

  #tickTo(time: number): void {
    if (time <= this.time) return
    this.#meter.ms += time - this.time
    this.time = this.rules.advance!(this.state, time, this.onEvent)
  }
}
