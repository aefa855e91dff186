import { TICK_MS } from './tuning'

interface Timed {
  readonly time: number
  readonly endsAt: number | null
}

export const TICKS_PER_SECOND = 1000 / TICK_MS

export const isOver = ({ endsAt, time }: Timed): boolean => endsAt !== null && time >= endsAt

/** Builds the rules' `advance` for a game that moves in whole ticks. */
export function byTicks<State extends Timed, Emit>(
  tick: (state: State, emit: Emit) => void,
): (state: State, time: number, emit: Emit) => number {
  return (state, time, emit) => {
    while (!isOver(state) && state.time + TICK_MS <= time) tick(state, emit)
    return isOver(state) ? state.time : time
  }
}
