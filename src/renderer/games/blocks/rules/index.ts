import * as v from 'valibot'
import { seedRandom } from '#engine/rules/random'
import type { Emit, Rules } from '#engine/rules/rules'
import { enter, fall, hardDrop, hold, lock, nextKind, shift, turn } from './moves'
import { FASTEST_LEVEL } from './speed'
import { levelOf, speedOf, type Event, type Setup, type Side, type State } from './state'
import { entering, wellOf } from './well'

function start({ startLevel }: Setup, seed: string): State {
  const bag = { random: seedRandom(seed), queue: [] }
  const first = nextKind(bag)
  const state: State = {
    ...bag,
    startLevel,
    time: 0,
    well: wellOf(),
    piece: entering(first),
    hold: null,
    holdUsed: false,
    fellAt: 0,
    softDropping: false,
    sides: [],
    shiftAt: 0,
    lockAt: null,
    resetsLeft: 0,
    lowestRow: 0,
    kick: null,
    placed: 0,
    score: 0,
    lines: 0,
    streak: 0,
    difficult: false,
    over: false,
  }
  enter(state, first, () => {})
  return state
}

/** Goes from one due moment to the next, so the outcome cannot depend on how often it is called. */
function advance(state: State, time: number, emit: Emit<Event>): number {
  while (!state.over) {
    const speed = speedOf(state)
    const side = state.sides.at(-1)
    const shiftAt = side ? state.shiftAt : Infinity
    const fallAt = state.fellAt + (state.softDropping ? speed.softDrop : speed.gravity)
    const due = Math.min(shiftAt, fallAt, state.lockAt ?? Infinity)
    state.time = Math.max(state.time, Math.min(due, time))
    if (due > time) break

    if (side && due === shiftAt) {
      state.shiftAt = state.time + speed.arr
      shift(state, side, emit)
    } else if (due === fallAt) fall(state, emit)
    else lock(state, emit)
  }
  return state.time
}

function pressSide(state: State, side: Side, emit: Emit<Event>): void {
  state.sides = [...state.sides.filter((held) => held !== side), side]
  state.shiftAt = state.time + speedOf(state).das
  shift(state, side, emit)
}

function releaseSide(state: State, side: Side): void {
  // The older direction waits out the delay again, or letting go of both keys would leave a stray step.
  if (state.sides.at(-1) === side) state.shiftAt = state.time + speedOf(state).das
  state.sides = state.sides.filter((held) => held !== side)
}

function softDrop(state: State, on: boolean, emit: Emit<Event>): void {
  state.softDropping = on
  if (on) fall(state, emit)
}

/** Each returns `false` if the input does not count. */
const INPUTS = new Map<string, (state: State, emit: Emit<Event>) => boolean | void>([
  ['+left', (state, emit) => pressSide(state, -1, emit)],
  ['-left', (state) => releaseSide(state, -1)],
  ['+right', (state, emit) => pressSide(state, 1, emit)],
  ['-right', (state) => releaseSide(state, 1)],
  ['+soft', (state, emit) => softDrop(state, true, emit)],
  ['-soft', (state, emit) => softDrop(state, false, emit)],
  ['cw', (state, emit) => turn(state, 1, emit)],
  ['ccw', (state, emit) => turn(state, -1, emit)],
  ['drop', hardDrop],
  ['hold', hold],
])

export const rules: Rules<Setup, State, Event> = {
  version: 1,
  setup: v.object({ startLevel: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(FASTEST_LEVEL)) }),
  start,
  advance,
  apply(state, action, _amounts, emit) {
    const input = INPUTS.get(action)
    return input !== undefined && input(state, emit) !== false
  },
  outcome: (state) => (state.over ? 'lost' : undefined),
  values: (state) => ({ score: state.score, lines: state.lines, level: levelOf(state) }),
}
