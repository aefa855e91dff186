import type { Direction } from '#engine/rules/grid'
import { positionAfter, type Position, type Step } from '../../rules'
import type { Board } from '../../rules/board'
import { simulateMoves } from '../../rules/lurd'
import { walkTo } from '../../rules/routes'

export interface NextPush {
  readonly push: Step
  /** These moves walk to the push and make it. */
  readonly way: Direction[]
  /** These moves follow it, as far as the win. */
  readonly rest: Direction[]
  /** These are all of the pushes that are left, including this one. */
  readonly pushes: Step[]
}

/** Holds one solution for as long as the player stays on it, so that hints never lead in a circle. */
export class HintPlan {
  readonly #board: Board
  readonly #start: Position
  readonly #steps: readonly Step[]

  constructor(board: Board, from: Position, moves: string) {
    this.#board = board
    this.#start = positionAfter(from)
    this.#steps = simulateMoves(board, this.#start, moves).steps
  }

  /** Returns how the plan goes on from a position, or undefined if the position is not on the plan. */
  from(position: Position): NextPush | undefined {
    const end = positionAfter(this.#start, this.#steps)
    // This counts the squares on which the position differs from the plan's, as the plan is wound back.
    let differences = end.boxes.filter((box, square) => box !== position.boxes[square]).length
    // The search runs from the end, so that a position which occurs twice takes the shorter way.
    for (let at = this.#steps.length - 1; at >= 0; at--) {
      const push = this.#steps[at]!
      if (!push.push) continue
      differences += (position.boxes[push.to] ? -1 : 1) + (position.boxes[push.push.to] ? 1 : -1)
      const walk = differences === 0 ? walkTo(this.#board, position, push.from) : undefined
      if (walk)
        return {
          push,
          way: [...walk, push.direction],
          rest: this.#steps.slice(at + 1).map(({ direction }) => direction),
          pushes: this.#steps.slice(at).filter((step) => step.push),
        }
    }
    return undefined
  }
}
