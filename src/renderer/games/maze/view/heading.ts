import { DIRECTIONS, type Direction } from '#engine/rules/grid'
import { exitsOf } from '../rules/moves'
import { nodeAt } from '../rules/nodes'
import type { MazeState } from '../rules/puzzle'

/** A fox is drawn heading down, and is turned by these many degrees to head each way. */
export const ANGLES: Readonly<Record<Direction, number>> = { down: 0, left: 90, up: 180, right: -90 }

/** Returns the direction of the last step, or the way into a maze. */
export function headingOf({ past, board, position }: Readonly<MazeState>): Direction {
  const last = past.at(-1)
  const stepped = last && 'steps' in last && last.steps.at(-1)?.direction
  if (stepped) return stepped
  const exits = exitsOf(board, nodeAt(board, position)).map((exit) => DIRECTIONS[exit]!)
  return exits.includes('right') ? 'right' : (exits[0] ?? 'right')
}
