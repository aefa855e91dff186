import { enter, type ModeHooks } from './moves'
import type { Kind } from './pieces'
import type { Moment, Standing, State } from './state'

const UNDO_LIMIT = 200

function copy({
  random,
  well,
  queue,
  hold,
  score,
  lines,
  placed,
  attack,
  clears,
  streak,
  difficult,
}: Standing): Standing {
  return {
    random: { ...random },
    well,
    queue: [...queue],
    hold,
    score,
    lines,
    placed,
    attack,
    clears: { ...clears },
    streak,
    difficult,
  }
}

/** Notes how things stand as a piece enters. What had been undone is gone. */
export function remember(state: State, kind: Kind): void {
  const kept = state.history?.moments.slice(0, state.history.at + 1).slice(-UNDO_LIMIT) ?? []
  state.history = { moments: [...kept, { ...copy(state), kind }], at: kept.length }
}

export const momentAt = ({ history }: Readonly<State>, step: number): Moment | undefined =>
  history?.moments[history.at + step]

/** Goes a piece back or forward. Returns whether there was one. */
export function travel(state: State, step: -1 | 1, hooks: ModeHooks): boolean {
  const moment = momentAt(state, step)
  if (!moment || !state.history) return false
  state.history.at += step
  Object.assign(state, copy(moment), { holdUsed: false })
  enter(state, moment.kind, hooks)
  return true
}
