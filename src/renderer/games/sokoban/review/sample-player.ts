import { DIRECTIONS, type Direction } from '#engine/rules/grid'
import { directionArgs } from '#engine/rules/puzzle'
import { between, chance, pick, type Random } from '#engine/rules/random'
import type { Run } from '#engine/session/run'
import {
  boardFrom,
  boxesOf,
  positionAfter,
  sokoban,
  type GameEvent,
  type Position,
  type State,
  type Step,
} from '../rules'
import { isGoal } from '../rules/board'
import { readMoves } from '../rules/lurd'
import { reachOf } from '../rules/reach'
import { walkTo } from '../rules/routes'
import { shorten, solve } from '../solver'
import { possiblePushes } from './analysis/nearby-verdicts'

const LIMITS = { seconds: 10, megabytes: 200, work: 3_000_000 }

/** Plays sample runs by keys or by pointer, at an uneven pace. */
export class SamplePlayer {
  readonly run: Run<State, GameEvent>
  readonly random: Random
  readonly #usesPointer: boolean

  constructor(run: Run<State, GameEvent>, random: Random) {
    this.run = run
    this.random = random
    this.#usesPointer = chance(random, 25)
  }

  press(action: string, args: readonly number[] = []): boolean {
    return this.run.input(this.run.time + between(this.random, 180, 700), action, args)
  }

  /** A pointer walks to a box in one input, and then drags it for as long as the way only pushes. */
  follow(way: readonly Direction[]): void {
    const { board, position } = this.run.state
    let group: Direction[] = []
    const ahead = positionAfter(position)
    for (const [index, direction] of way.entries()) {
      const step = sokoban.plan(board, ahead, direction)!
      sokoban.play(ahead, step)
      group.push(direction)
      const next = way[index + 1] && sokoban.plan(board, ahead, way[index + 1]!)
      if (this.#usesPointer && next && !(step.push && !next.push)) continue
      if (this.#usesPointer) this.press('walk', directionArgs(group))
      else this.press(direction)
      group = []
    }
  }

  push({ from, direction }: Step): void {
    const { board, position } = this.run.state
    this.follow([...walkTo(board, position, from)!, direction])
  }

  /** Walks about without pushing. */
  wander(steps: number): void {
    const { board, position } = this.run.state
    for (let made = 0; made < steps; made++) {
      const free = DIRECTIONS.filter((direction) => {
        const step = sokoban.plan(board, position, direction)
        return step && !step.push
      })
      if (free.length > 0) this.press(pick(this.random, free))
    }
  }

  /** Returns a shortened solution, or nothing if the solver finds none. */
  plan(position: Position = this.run.state.position): Direction[] | undefined {
    const board = boardFrom(this.run.state.board, position)
    const answer = solve(board, LIMITS)
    return answer.result === 'solved' ? readMoves(shorten(board, answer.moves, LIMITS)) : undefined
  }

  possiblePushes(): Step[] {
    return this.run.outcome ? [] : possiblePushes(this.run.state.board, this.run.state.position)
  }

  /** Returns the pushes after which the level is proved lost. */
  losingPushes(): Step[] {
    const { board, position } = this.run.state
    return this.possiblePushes().filter((push) => {
      const after = positionAfter(position, [push])
      return after.loose > 0 && solve(boardFrom(board, after), LIMITS).result === 'unsolvable'
    })
  }

  /** Returns each way to push a box to another square and back again. */
  roundTrips(): Direction[][] {
    const { board, position } = this.run.state
    return this.possiblePushes().flatMap((push) => {
      const after = positionAfter(position, [push])
      const back = after.loose > 0 && reachOf(board, after, push.push!.to).wayTo(push.to)
      return back ? [[...walkTo(board, position, push.from)!, push.direction, ...back]] : []
    })
  }

  /** Returns each way to send a loose box straight to a goal, which is all that a beginner looks for. */
  deliveries(): Direction[][] {
    const { board, position } = this.run.state
    return boxesOf(position)
      .filter((box) => !isGoal(board, box))
      .flatMap((box) => {
        const reach = reachOf(board, position, box)
        return [...reach.squares].filter((square) => isGoal(board, square)).map((goal) => reach.wayTo(goal)!)
      })
  }
}
