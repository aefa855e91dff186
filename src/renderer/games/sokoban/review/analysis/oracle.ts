import { boardFrom, positionAfter, sokoban, type Position, type Step } from '../../rules'
import type { Board } from '../../rules/board'
import { liveSquares, lostBoxes } from '../../rules/deadlock'
import { simulateMoves, writeMoves } from '../../rules/lurd'
import { walkingDistances } from '../../rules/routes'
import { shorten, solve } from '../../solver'
import { boxesKey, keyAfter } from '../positions'
import { Allowance } from './allowance'
import type { Verdict } from './move-tree'
import { withShortestWalks } from './walks'

/** Looking a position up costs about this much work for each square of the board. */
const WORK_PER_SQUARE = 12
const SHORTENING_WORK = 4_000_000

/** A fact holds for some boxes, with the keeper anywhere that can be walked to from `keeper`. */
interface Fact {
  readonly keeper: number
  readonly verdict: Verdict
  /** A winnable position has the next push of a solution, and the fact after it unless that push wins. */
  readonly push?: Step
  readonly next?: Fact
  /** A search that gave up had this much work. */
  readonly work?: number
}

/** Says whether positions of one level can be won, and remembers every solution and every proof. */
export class Oracle {
  readonly board: Board
  readonly live: Uint8Array
  readonly #facts = new Map<number, Fact[]>()

  constructor(board: Board) {
    this.board = board
    this.live = liveSquares(board)
  }

  /**
   * Returns what is known without a search, or undefined if a search is worth making. It returns `unknown` if an
   * earlier search gave up with at least as much work as the allowance has now.
   */
  recall(position: Position, allowance: Allowance): Verdict | undefined {
    allowance.spend(WORK_PER_SQUARE * position.boxes.length)
    if (sokoban.isSolved(this.board, position)) return 'winnable'
    if (lostBoxes(this.board, this.live, position).length > 0) return 'dead'
    const fact = this.#factAbout(position)
    return (fact?.work ?? Infinity) < allowance.nextLimit ? undefined : fact?.verdict
  }

  verdictOf(position: Position, allowance: Allowance): Verdict {
    const known = this.recall(position, allowance)
    if (known) return known
    const work = allowance.nextLimit
    const answer = allowance.search((budget) => solve(boardFrom(this.board, position), budget))
    if (!answer) return 'unknown'
    if (answer.result === 'solved') {
      this.learnLine(position, simulateMoves(this.board, position, answer.moves).steps)
      return 'winnable'
    }
    const fact =
      answer.result === 'unsolvable' ? ({ verdict: 'dead' } as const) : ({ verdict: 'unknown', work } as const)
    this.#add(boxesKey(position), { keeper: position.keeper, ...fact })
    return fact.verdict
  }

  /** Remembers steps that lead to the win, or to a position that is known to be winnable. */
  learnLine(from: Position, steps: readonly Step[]): void {
    const end = positionAfter(from, steps)
    let next = sokoban.isSolved(this.board, end) ? undefined : this.#factAbout(end)
    const pushes = steps.filter(({ push }) => push)
    const keys = [boxesKey(from)]
    for (const push of pushes) keys.push(keyAfter(keys.at(-1)!, push))
    // Going backward lets a position that occurs twice keep the shorter way.
    for (const [index, push] of [...pushes.entries()].reverse())
      next = this.#add(keys[index]!, { keeper: push.from, verdict: 'winnable', push, next })
  }

  learnDead(key: number, keeper: number): void {
    this.#add(key, { keeper, verdict: 'dead' })
  }

  /** Returns a shortened solution of a position that is known to be winnable. */
  solutionFrom(from: Position): Step[] {
    const pushes: Step[] = []
    for (let fact = this.#factAbout(from); fact?.push; fact = fact.next) pushes.push(fact.push)
    const steps = withShortestWalks(this.board, from, pushes)!
    const moves = new Allowance(SHORTENING_WORK).search((budget) =>
      shorten(boardFrom(this.board, from), writeMoves(steps), budget),
    )!
    const shortened = simulateMoves(this.board, from, moves).steps
    this.learnLine(from, shortened)
    return shortened
  }

  #factAbout(position: Position): Fact | undefined {
    const facts = this.#facts.get(boxesKey(position))
    if (!facts) return undefined
    const distances = walkingDistances(this.board, position)
    const inReach = facts.filter(({ keeper }) => distances[keeper] !== -1)
    return inReach.find(({ verdict }) => verdict !== 'unknown') ?? inReach.at(-1)
  }

  /** Returns the fact that is kept, which is an earlier one if that says the same. */
  #add(key: number, fact: Fact): Fact {
    const facts = this.#facts.get(key) ?? []
    const same = facts.find(
      ({ keeper, verdict, work }) => keeper === fact.keeper && verdict === fact.verdict && work === fact.work,
    )
    if (!same) this.#facts.set(key, [...facts, fact])
    return same ?? fact
  }
}
