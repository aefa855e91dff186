import type { ControllerContext } from '#engine/controller'
import { directionArgs } from '#engine/rules/puzzle'
import { positionAfter, sokoban, type Position, type State } from '../rules'
import { readMoves } from '../rules/lurd'

type Context = Pick<ControllerContext<State>, 'run' | 'input'>

/** Yields the position before each push, latest first, back to the last restart. `at` is the argument for `seek`. */
export function* earlierPositions({ position, past }: Readonly<State>): Generator<{ at: number; position: Position }> {
  const earlier = positionAfter(position)
  for (let at = past.length - 1; at >= 0; at--) {
    const change = past[at]!
    if (!('steps' in change)) return
    for (const step of change.steps.toReversed()) sokoban.takeBack(earlier, step)
    if (change.steps.some(({ push }) => push)) yield { at, position: earlier }
  }
}

const isPushOrRestart = (change: State['past'][number]): boolean =>
  !('steps' in change) || change.steps.some(({ push }) => push)

/** Goes back to just before the last push or restart, or to the start if there is none. */
export function undoPush({ run, input }: Context): void {
  const { past } = run.state
  const at = Math.max(0, past.findLastIndex(isPushOrRestart))
  if (at === past.length - 1) input(performance.now(), 'undo')
  else input(performance.now(), 'seek', [at])
}

/** Goes on to just after the next push or restart, or to the end if there is none. */
export function redoPush({ run, input }: Context): void {
  const { past, future } = run.state
  const changes = future.length - Math.max(0, future.findLastIndex(isPushOrRestart))
  if (changes === 1) input(performance.now(), 'redo')
  else input(performance.now(), 'seek', [past.length + changes])
}

/**
 * Makes moves at once, as far as they are legal. They enter the history singly, so that the player can step through
 * them.
 */
export function playAtOnce({ run, input }: Context, moves: string): void {
  if (input(performance.now(), 'queue', directionArgs(readMoves(moves))))
    input(performance.now(), 'seek', [run.state.past.length + run.state.future.length])
}
