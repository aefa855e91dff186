import type { Run } from '#engine/session/run'
import { RIVAL } from '../rules'
import type { GameEvent, State } from '../rules/state'
import { Pilot } from './pilot'
import { decide } from './search'
import type { Strength } from './strengths'

const FRAME_MS = 16

/** Plays a run with no window, one bot to each board, until it ends or `done`. */
export function playOut(
  run: Run<State, GameEvent>,
  strengths: readonly Strength[],
  done: () => boolean,
  think = decide,
): void {
  const [own, rival] = strengths.map(
    (strength) => new Pilot(strength.pieceMs, (sight, answer) => answer(think(sight, strength))),
  )
  while (!run.outcome && !done()) {
    run.advanceTo(run.time + FRAME_MS)
    for (const action of own?.inputs(run.state) ?? []) run.input(run.time, action)
    for (const action of (run.state.rival && rival?.inputs(run.state.rival)) ?? []) run.input(run.time, RIVAL + action)
  }
}
