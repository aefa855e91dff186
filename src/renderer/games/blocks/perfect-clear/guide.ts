import { localised } from '#engine/locale'
import type { Piece } from '../rules/pieces'
import { placePiece, type Well } from '../rules/well'
import { placementsFor, type PerfectClearAnswer, type PerfectClearQuestion, type Placement } from './finder'
import { PERFECT_CLEAR_TEXT } from './text'

interface Finder {
  find(question: PerfectClearQuestion): Promise<PerfectClearAnswer>
}

interface PerfectClearHint extends Placement {
  readonly caption: () => string
}

interface Solution {
  readonly well: Well
  readonly targets: readonly Piece[]
  readonly halfTurns: boolean
}

/** Returns the rest of a solution, if the question is a position on its way. */
function restOf({ well, targets }: Solution, question: PerfectClearQuestion): Placement[] | undefined {
  const wanted = question.well.join()
  for (const [index, target] of targets.entries()) {
    if (well.join() === wanted) return placementsFor(question, targets.slice(index))
    well = placePiece(well, target).well
  }
  return undefined
}

/** A guide gives hints that lead to a perfect clear, and keeps to one solution for as long as the player does. */
export class PerfectClearGuide {
  readonly #finder: Finder
  #solution?: Solution

  constructor(finder: Finder) {
    this.#finder = finder
  }

  /** Returns the next placement, or nothing if no perfect clear can be found. */
  async hint(question: PerfectClearQuestion): Promise<PerfectClearHint | undefined> {
    const placements =
      (this.#solution && restOf(this.#solution, question)) ??
      // Not everyone uses half turns, so they are the last resort.
      (await this.#solve(question, false)) ??
      (await this.#solve(question, true))
    if (!placements) return undefined
    const text = this.#solution?.halfTurns ? 'hintWithHalfTurn' : 'hint'
    return { ...placements[0]!, caption: () => localised(PERFECT_CLEAR_TEXT)[text](placements.length) }
  }

  async #solve(question: PerfectClearQuestion, halfTurns: boolean): Promise<readonly Placement[] | undefined> {
    const answer = await this.#finder.find({ ...question, halfTurns })
    if (answer.result !== 'found') return undefined
    this.#solution = { well: question.well, targets: answer.placements.map(({ target }) => target), halfTurns }
    return answer.placements
  }
}
