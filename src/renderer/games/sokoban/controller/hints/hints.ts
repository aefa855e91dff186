import { signal } from '@preact/signals'
import { announce } from '#engine/announce'
import type { ControllerContext } from '#engine/controller'
import type { Playback } from '#engine/input/playback'
import { localised, messages } from '#engine/locale'
import { coordinates } from '#engine/narration'
import { directionArgs } from '#engine/rules/puzzle'
import { boardFrom, positionAfter, sokoban, type Position, type State } from '../../rules'
import type { Answer } from '../../solver'
import { TEXT } from '../../text/play'
import type { SokobanView } from '../../view'
import { earlierPositions } from '../history'
import { HintPlan, type NextPush } from './hint-plan'
import { purposeOf, type Purpose } from './hint-purpose'
import { SolverPool } from './solver-pool'

const SEARCH_SECONDS = 120
/** When the current position is lost, each earlier position is searched for this long. */
const LOOK_BACK_SECONDS = 3

type Advice =
  | { readonly kind: 'searching'; readonly positions: number }
  | { readonly kind: 'gave-up' }
  | { readonly kind: 'hint'; readonly purpose: Purpose }
  /** `backTo` is the latest point in the history that is known to be winnable. */
  | { readonly kind: 'lost'; readonly backTo?: number }

/** Runs the solver for the Hint and Solve actions. */
export class Hints {
  readonly advice = signal<Advice | undefined>(undefined)
  readonly #context: ControllerContext<State>
  readonly #view: Pick<SokobanView, 'markers' | 'shown'>
  readonly #playback: Playback
  readonly #solver = new SolverPool()
  #knownPlan?: HintPlan
  #plan?: HintPlan
  /** This number goes up with each search and each cancellation, so that a stale answer is ignored. */
  #searchId = 0

  constructor(context: ControllerContext<State>, view: Pick<SokobanView, 'markers' | 'shown'>, playback: Playback) {
    this.#context = context
    this.#view = view
    this.#playback = playback
  }

  /** Supplies a solution from the level's start, which saves a search. */
  setKnownSolution(moves: string): void {
    const { board } = this.#context.run.state
    this.#knownPlan = new HintPlan(board, sokoban.start(board), moves)
  }

  /** Shows the next push, or plays it if it is showing. */
  hint(): void {
    const { markers, shown } = this.#view
    this.#withPlan(({ push, way, pushes }) => {
      if (markers.hint.peek()?.push === push) {
        this.#context.input(performance.now(), 'walk', directionArgs(way))
        return
      }
      const { board, position } = this.#context.run.state
      const { purpose, end } = purposeOf(board, position, pushes)
      markers.hint.value = { push, end }
      this.advice.value = { kind: 'hint', purpose }
      const { to, direction } = shown.seenStep(push)
      announce(localised(TEXT).advice.push(coordinates(shown.seenBoard, to), messages().spoken.ways[direction]))
      this.#context.wake()
    })
  }

  solve(): void {
    this.#withPlan(({ way, rest }) => this.#playback.start([...way, ...rest]))
  }

  /** Stops the search and clears the hint. It is called when a box has moved, or when the player cancels. */
  cancel(): void {
    this.#searchId++
    this.#solver.stop()
    this.advice.value = undefined
    this.#view.markers.hint.value = undefined
  }

  /** Prefers the known solution to a searched one. Hints then never switch back and forth between the two. */
  #planned(position: Position): NextPush | undefined {
    return this.#knownPlan?.from(position) ?? this.#plan?.from(position)
  }

  #withPlan(use: (next: NextPush) => void): void {
    const { run } = this.#context
    if (sokoban.isSolved(run.state.board, run.state.position)) return
    const next = this.#planned(run.state.position)
    if (next) {
      run.noteAssist('hinted')
      return use(next)
    }
    if (this.advice.peek()?.kind === 'searching') return
    const searchId = ++this.#searchId
    this.#search(searchId).then(
      (found) => found && searchId === this.#searchId && this.#withPlan(use),
      (error: unknown) => this.#context.fail(error),
    )
  }

  /** Resolves with whether there is now a plan from here. */
  async #search(searchId: number): Promise<boolean> {
    this.advice.value = { kind: 'searching', positions: 0 }
    const result = await this.#planFrom(this.#context.run.state.position, SEARCH_SECONDS, searchId)
    let advice: Advice | undefined
    if (result === 'gave-up') advice = { kind: 'gave-up' }
    if (result === 'unsolvable') advice = { kind: 'lost', backTo: await this.#lastWinnable(searchId) }
    if (searchId === this.#searchId) this.advice.value = advice
    return result === 'solved'
  }

  /** Finds the last winnable point by binary search, which works because whatever follows a lost position is lost. */
  async #lastWinnable(searchId: number): Promise<number | undefined> {
    const earlier = Array.from(earlierPositions(this.#context.run.state), ({ at }) => at)
    const positionAt = (wanted: number): Position => {
      for (const { at, position } of earlierPositions(this.#context.run.state)) if (at === wanted) return position
      return this.#context.run.state.position
    }
    let [lost, winnable] = [-1, earlier.length]
    while (winnable - lost > 1) {
      const middle = (lost + winnable) >> 1
      const position = positionAt(earlier[middle]!)
      if (this.#planned(position) || (await this.#planFrom(position, LOOK_BACK_SECONDS, searchId)) === 'solved')
        winnable = middle
      else lost = middle
    }
    return earlier[winnable]
  }

  async #planFrom(from: Position, seconds: number, searchId: number): Promise<Answer['result']> {
    const position = positionAfter(from)
    const { board } = this.#context.run.state
    const answer = await this.#solver.solve(boardFrom(board, position), seconds, (positions) => {
      if (searchId === this.#searchId && this.advice.peek()?.kind === 'searching')
        this.advice.value = { kind: 'searching', positions }
    })
    if (answer.result === 'solved') this.#plan = new HintPlan(board, position, answer.moves)
    return answer.result
  }
}
