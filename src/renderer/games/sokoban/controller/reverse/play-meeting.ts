import type { ControllerContext } from '#engine/controller'
import type { Playback } from '#engine/input/playback'
import { stepsTaken } from '#engine/rules/puzzle'
import type { State } from '../../rules'
import { readMoves, writeMoves } from '../../rules/lurd'
import type { Meeting } from '../../rules/meeting'
import { playAtOnce } from '../history'

/** Takes the run to where the two halves meet, and plays the rest of the solution from there. */
export function playMeeting(
  context: Pick<ControllerContext<State>, 'run' | 'input'>,
  playback: Playback,
  { forward, rest }: Meeting,
): void {
  const { run, input } = context
  const { past } = run.state
  const made = writeMoves(stepsTaken(past))
  if (made.startsWith(forward)) {
    let [at, moves] = [past.length, made.length]
    while (moves > forward.length) moves -= stepsTaken([past[--at]!]).length
    input(performance.now(), 'seek', [at])
  } else if (!forward.startsWith(made)) input(performance.now(), 'restart')
  // The meeting may lie ahead, in another attempt, or part of the way through a drag.
  playAtOnce(context, forward.slice(run.state.position.moves))
  playback.start(readMoves(rest))
}
