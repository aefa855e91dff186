import type { InputSource, SendInput } from '#engine/input/source'
import type { Numbers } from '#engine/mode'
import { DIRECTIONS, type Direction } from '#engine/rules/grid'
import { directionArgs } from '#engine/rules/puzzle'
import type { Layout } from '../rules/maze'
import { exitsOf, isInHunterRange, move, oppositeOf } from '../rules/moves'
import { nodeAt, squareOf } from '../rules/nodes'
import type { MazeState } from '../rules/puzzle'
import { explore, type MoveFilter } from '../rules/search'

/** A held key makes a step at each tick of this length. */
const STEP_MS = 95
/** A key counts as held after this many ticks. Each has its own timer, so that one stall of the page is not a hold. */
const TICKS_TO_HOLD = 3
/** A turn that is tapped early waits for its corner for this many steps. */
const TURN_BUFFER_STEPS = 3

/** Returns a first step and the steps that follow the corridor to the next fork, dead end or item. */
function toNextFork(maze: Layout, from: number, first: Direction): number[] {
  let heading = DIRECTIONS.indexOf(first)
  let node = move(maze, from, heading)
  const directions = [heading]
  // A corridor can be a closed loop, so the walk also ends where it began, or after a step for every square.
  while (maze.tiles[squareOf(node)] === ' ' && node !== from && directions.length <= maze.tiles.length) {
    const onward = exitsOf(maze, node).filter((each) => each !== oppositeOf(heading))
    if (onward.length !== 1) break
    heading = onward[0]!
    node = move(maze, node, heading)
    directions.push(heading)
  }
  return directions
}

/** Returns the moves in one direction that take the fox onto or over a square, if there are any. */
function straightTo(maze: Layout, from: number, square: number): number[] | undefined {
  for (const direction of DIRECTIONS.keys()) {
    const path: number[] = []
    for (let node = from, moves = 1; (node = move(maze, node, direction, path)) !== -1; moves++) {
      if (path.includes(square)) return Array<number>(moves).fill(direction)
      // A portal ends the line.
      if (squareOf(node) !== path.at(-1)) break
    }
  }
  return undefined
}

/** A walker is given the inputs, the maze and the preferences of one player. */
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
    const isWalking = this.#timer !== undefined && this.#heading !== undefined && this.#held.includes(this.#heading)
    this.#held = [...this.#held.filter((other) => other !== direction), direction]
    if (isWalking && !this.#isOpen(direction)) {
      this.#turn = { direction, steps: TURN_BUFFER_STEPS }
      return
    }
    this.#turn = undefined
    if (!this.step(direction) || this.#isHunted) this.#cancelNextStep()
    else this.#stepAfter(isWalking ? 1 : TICKS_TO_HOLD)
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
    return this.#context.input(performance.now(), 'walk', toNextFork(board, nodeAt(board, position), direction))
  }

  /** Walks back to a visited square over others that have been visited, or else straight to a square. */
  walkTo(square: number | undefined): void {
    if (square === undefined) return
    const { board, position } = this.#context.state()
    const here = nodeAt(board, position)
    const mayMove: MoveFilter = (_node, _direction, next) => squareOf(next) in position.visited
    const wayBack =
      position.visited[square] && !this.#isHunted && explore(board, here, { mayMove }).directionsTo(square)
    const moves = wayBack ? directionArgs(wayBack) : straightTo(board, here, square)
    if (moves) this.#context.input(performance.now(), 'walk', this.#isHunted ? moves.slice(0, 1) : moves)
  }

  stop(): void {
    this.#held = []
    this.#turn = undefined
    this.#cancelNextStep()
  }

  /** Every step counts while the hunter is near, so each then needs a press of its own. */
  get #isHunted(): boolean {
    const { board, position } = this.#context.state()
    return board.den !== -1 && isInHunterRange(board, position.square)
  }

  #isOpen(direction: Direction): boolean {
    const { board, position } = this.#context.state()
    return move(board, nodeAt(board, position), DIRECTIONS.indexOf(direction)) !== -1
  }

  #cancelNextStep(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
  }

  #stepAfter(ticks: number): void {
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => (ticks === 1 ? this.#continueWalking() : this.#stepAfter(ticks - 1)), STEP_MS)
  }

  /** Takes a turn that is waiting, or else the newest held direction that is open. It never turns back by itself. */
  #continueWalking(): void {
    if (this.#isHunted) return this.#cancelNextStep()
    const turn = this.#turn && this.#turn.steps-- >= 0 ? this.#turn.direction : undefined
    const back = this.#heading && DIRECTIONS[oppositeOf(DIRECTIONS.indexOf(this.#heading))]
    // While a turn waits for its corner, the fox goes straight on even if that key has been let go.
    const choices = [turn, ...this.#held.toReversed(), turn && this.#heading]
    const direction = choices.find((each) => each && each !== back && this.#isOpen(each))
    if (direction === turn) this.#turn = undefined
    if (!direction || !this.step(direction)) return this.#cancelNextStep()
    this.#stepAfter(this.#context.preferences().runToFork ? TICKS_TO_HOLD + 1 : 1)
  }
}
