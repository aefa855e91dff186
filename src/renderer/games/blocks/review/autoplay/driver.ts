import type { Decision } from '../../bot/decision'
import { nextRepeatAt } from '../../rules/puzzle'
import { inDanger } from '../../rules/well'
import { boardFor, isPlaying, isPuzzle, soloOf, type BlocksRun } from '../player'
import { rowMsOf } from '../position'
import { routesOn, type Route } from './routes'
import type { Pace } from './simulation'

/** An opponent plays the other board of a run up to a play time. */
export type Opponent = (until: number) => void

const CALM: Pace = { reactionMs: 500, gapMs: 160 }
export const BRISK: Pace = { reactionMs: 250, gapMs: 110 }
/** Where a row takes no longer than this, a calm pace would not get a piece to the walls. */
const BRISK_ROW_MS = 150
/** A puzzle shows a held key's progress only at a `repeat`, which must not come faster than presses may. */
const REPEAT_MS = 110

/** A driver makes one player's placements on a run, with keys that a person could press. */
export class Driver {
  readonly #run: BlocksRun
  readonly #player: number
  readonly #opponent?: Opponent

  constructor(run: BlocksRun, player: number, opponent?: Opponent) {
    this.#run = run
    this.#player = player
    this.#opponent = opponent
    run.releaseAll()
  }

  /** Makes the first of the placements that can be reached in time, and returns its route. */
  place(choices: Iterable<Decision>, pace?: Pace): Route | undefined {
    const run = this.#run
    if (!isPlaying(run.state, this.#player)) return undefined
    const board = boardFor(run.state, this.#player)
    const { placed } = board
    const halfTurns = soloOf(run.state)?.stats.halfTurns ?? false
    // Near the top, a piece may land as it enters, and would lock before a calm player had moved it.
    const isHurried = rowMsOf(board) <= BRISK_ROW_MS || inDanger(board.well)
    const routeTo = routesOn(board, pace ?? (isHurried ? BRISK : CALM), halfTurns)
    for (const choice of choices) {
      const route = routeTo(choice)
      if (!route) continue
      for (const { time, action } of route.actions) {
        this.waitUntil(time)
        run.input(time, action, [], this.#player)
      }
      this.waitUntil(route.until)
      return boardFor(run.state, this.#player).placed > placed ? route : undefined
    }
    return undefined
  }

  waitUntil(time: number): void {
    const run = this.#run
    const { state } = run
    if (isPuzzle(state))
      for (let at = run.time + REPEAT_MS; at <= time - REPEAT_MS; at += REPEAT_MS)
        if (nextRepeatAt(state) !== undefined) run.input(at, 'repeat')
    this.#opponent?.(time)
    run.advanceTo(time)
  }
}
