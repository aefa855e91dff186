import type { InputSource, SendInput } from '#engine/input/source'
import type { Numbers } from '#engine/mode'
import { DIRECTIONS, type Direction } from '#engine/rules/grid'
import { directionArgs } from '#engine/rules/puzzle'
import type { Layout } from '../rules/maze'
import { isInHunterRange, move } from '../rules/moves'
import { nodeAt, squareOf } from '../rules/nodes'
import type { MazeState } from '../rules/puzzle'
import { exitsOf, explore, type MoveFilter } from '../rules/search'

const STEP_MS = 95
/** A key counts as held after this many ticks. Each has its own timer, so that one stall of the page is not a hold. */
const TICKS_TO_HOLD = 3
/** A turn that is tapped early waits for its corner for this many steps. */
const TURN_BUFFER_STEPS = 3

/** Returns a first step and the steps that follow the corridor to the next fork, dead end or item. */
function toNextFork(maze: Layout, from: number, first: Direction): Direction[] {
  const directions = [DIRECTIONS.indexOf(first)]
  for (
    let node = move(maze, from, directions[0]!);
    maze.tiles[squareOf(node)] === ' ' && node !== from;
    node = move(maze, node, directions.at(-1)!)
  ) {
    const [onward, other] = exitsOf(maze, node).filter((each) => each !== (directions.at(-1)! ^ 2))
    if (onward === undefined || other !== undefined || directions.length > maze.tiles.length) break
    directions.push(onward)
  }
  return directions.map((each) => DIRECTIONS[each]!)
}

/** All of these are one player's own. */
interface WalkerContext {
  readonly input: SendInput
  state(): Readonly<MazeState>
  preferences(): Numbers
}

/** Returns the actions that press and release each direction, for the walker of whoever did so. */
export const walkingActions = (walkerOf: (player: number) => Walker): Record<string, (player: number) => void> =>
  Object.fromEntries(
    DIRECTIONS.flatMap((direction) => [
      [`+${direction}`, (player: number) => walkerOf(player).press(direction)],
      [`-${direction}`, (player: number) => walkerOf(player).release(direction)],
    ]),
  )

/** Turns one player's held directions into steps. */
export class Walker implements InputSource {
  readonly #context: WalkerContext
  /** The held directions are listed with the newest last. */
  #held: Direction[] = []
  #heading?: Direction
  #turn?: { readonly direction: Direction; steps: number }
  #timer?: ReturnType<typeof setTimeout>

  constructor(context: WalkerContext) {
    this.#context = context
  }

  press(direction: Direction): void {
    const walking = this.#timer !== undefined && this.#heading !== undefined && this.#held.includes(this.#heading)
    this.#held = [...this.#held.filter((other) => other !== direction), direction]
    if (walking && !this.#isOpen(direction)) return void (this.#turn = { direction, steps: TURN_BUFFER_STEPS })
    this.#turn = undefined
    this.#wait(this.step(direction) && !this.#isHunted ? (walking ? 1 : TICKS_TO_HOLD) : 0)
  }

  release(direction: Direction): void {
    this.#held = this.#held.filter((other) => other !== direction)
    // Letting go of one key as the next goes down is how a corner is taken, and must not stop short of it.
    if (this.#held.length === 0) this.stop()
  }

  /** Takes a step, or runs to the next fork if the player prefers that. Returns whether the fox moved. */
  step(direction: Direction): boolean {
    const { board, position } = this.#context.state()
    this.#heading = direction
    if (!this.#context.preferences().runToFork || this.#isHunted || !this.#isOpen(direction))
      return this.#context.input(performance.now(), direction)
    return this.#context.input(
      performance.now(),
      'walk',
      directionArgs(toNextFork(board, nodeAt(board, position), direction)),
    )
  }

  /** Walks to a square that has been visited, over others that have. */
  walkBackTo(square: number | undefined): void {
    const { board, position } = this.#context.state()
    if (square === undefined || !position.visited[square] || this.#isHunted) return
    const here = nodeAt(board, position)
    const mayMove: MoveFilter = (_node, _direction, next) => squareOf(next) in position.visited
    const directions = explore(board, here, { mayMove }).directionsTo(square)
    if (directions) this.#context.input(performance.now(), 'walk', directionArgs(directions))
  }

  stop(): void {
    this.#held = []
    this.#turn = undefined
    this.#wait(0)
  }

  /** Every step counts while the hunter is near, so none is then made but by a press of its own. */
  get #isHunted(): boolean {
    const { board, position } = this.#context.state()
    return board.den !== -1 && isInHunterRange(board, position.square)
  }

  #isOpen(direction: Direction): boolean {
    const { board, position } = this.#context.state()
    return move(board, nodeAt(board, position), DIRECTIONS.indexOf(direction)) !== -1
  }

  #wait(ticks: number): void {
    clearTimeout(this.#timer)
    this.#timer =
      ticks === 0
        ? undefined
        : setTimeout(() => (ticks === 1 ? this.#continueWalking() : this.#wait(ticks - 1)), STEP_MS)
  }

  #continueWalking(): void {
    if (this.#isHunted) return this.#wait(0)
    const turn = this.#turn && this.#turn.steps-- >= 0 ? this.#turn.direction : undefined
    const back = this.#heading && DIRECTIONS[DIRECTIONS.indexOf(this.#heading) ^ 2]
    const direction = [turn, ...this.#held.toReversed(), turn && this.#heading].find(
      (each) => each && each !== back && this.#isOpen(each),
    )
    if (direction === turn) this.#turn = undefined
    this.#wait(direction && this.step(direction) ? (this.#context.preferences().runToFork ? TICKS_TO_HOLD + 1 : 1) : 0)
  }
}
