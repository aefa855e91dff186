import { sokoban, type Position, type State } from '../rules'

/** Yields the position before each push, latest first, back to the last restart. `at` is the argument for `seek`. */
export function* earlierPositions({ position, past }: Readonly<State>): Generator<{ at: number; position: Position }> {
  const earlier = { ...position, boxes: [...position.boxes] }
  for (let at = past.length - 1; at >= 0; at--) {
    const change = past[at]!
    if (!('steps' in change)) return
    for (const step of change.steps.toReversed()) sokoban.takeBack(earlier, step)
    if (change.steps.some(({ push }) => push)) yield { at, position: earlier }
  }
}
