import { positionAfter, sokoban, type Position, type Step } from '../../rules'
import type { Board } from '../../rules/board'
import { walkTo } from '../../rules/routes'

/** Makes the pushes among some steps, with the shortest walk to each. Returns nothing if one is out of reach. */
export function withShortestWalks(board: Board, from: Position, steps: readonly Step[]): Step[] | undefined {
  const position = positionAfter(from)
  const result: Step[] = []
  for (const push of steps.filter((step) => step.push)) {
    const walk = walkTo(board, position, push.from)
    if (!walk) return undefined
    for (const direction of [...walk, push.direction]) {
      result.push(sokoban.plan(board, position, direction)!)
      sokoban.play(position, result.at(-1)!)
    }
  }
  return result
}
