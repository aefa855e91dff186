import type { Direction } from '#engine/rules/grid'
import { sokoban, type Position, type Step } from '../../rules'
import type { Board } from '../../rules/board'
import { simulateMoves } from '../../rules/lurd'
import { walkTo } from '../../rules/routes'

/** Holds one solution for as long as the player stays on it, so that hints never lead in a circle. */
export class HintPlan {
  readonly #board: Board
  readonly #start: Position
  readonly #steps: readonly Step[]

  constructor(board: Board, from: Position, moves: string) {
    this.#board = board
    this.#start = structuredClone(from)
    this.#steps = simulateMoves(board, this.#start, moves).steps
  }

  /**
   * Returns the next push, the steps up to and including it, and the remaining steps, if the position is on the plan.
   * `pushes` are all that are left, with the next.
   */
  from(position: Position): { push: Step; way: Direction[]; rest: Direction[]; pushes: Step[] } | undefined {
    const end = structuredClone(this.#start)
    for (const step of this.#steps) sokoban.play(end, step)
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
