import { DIRECTIONS, neighbour, type Direction } from '#engine/rules/grid'
import { sokoban, type Position, type Step } from '.'
import { goalsOf, isOpen, offsetsOf, type Board } from './board'
import { readMoves, writeMoves } from './lurd'
import { walkingDistances } from './routes'

export const opposite = (direction: Direction): Direction => DIRECTIONS[DIRECTIONS.indexOf(direction) ^ 2]!

/** Returns a level with its boxes and its goals exchanged. */
function reversed(level: Board): Board {
  const starts = new Set(level.boxes)
  return {
    ...level,
    boxes: goalsOf(level),
    ground: level.ground.map((ground, square) => {
      if (!isOpen(level, square)) return ground
      return starts.has(square) ? 'goal' : 'floor'
    }),
  }
}

/** A reverse line is a level played from its end, by pulling. It is no part of a run. */
export class ReverseLine {
  /** This board's boxes start on the level's goals, and its goals are where the level's boxes start. */
  readonly board: Board
  readonly position: Position
  /** Each change is what one undo takes back. */
  readonly past: (readonly Step[])[] = []
  /** The next change to be redone is the last in this list. */
  future: (readonly Step[])[] = []

  constructor(level: Board) {
    this.board = reversed(level)
    this.position = sokoban.start(this.board)
    // The keeper begins where the level's does, if a box can be pulled from there.
    const areas = this.areas()
    const walked = this.position.boxes[level.keeper] ? undefined : walkingDistances(this.board, this.position)
    if (!areas.some((square) => walked && walked[square] !== -1))
      this.position.keeper = areas[0] ?? this.board.ground.findIndex((_, square) => this.#isFree(square))
  }

  get steps(): Step[] {
    return this.past.flat()
  }

  /** Each pull takes back a push, so the position counts them below zero. */
  get pulls(): number {
    return Math.abs(this.position.pushes)
  }

  /** Returns what `place` and `play` need to make this line again. Capitals are pulls. */
  get record(): { keeper: number; moves: string } {
    const { steps } = this
    return { keeper: steps[0]?.from ?? this.position.keeper, moves: writeMoves(steps) }
  }

  /** Returns a square from which a box can be pulled, for each area that the boxes fence off. */
  areas(): number[] {
    const { board, position } = this
    const pullingSquares = board.boxes.flatMap((box) =>
      offsetsOf(board).flatMap((step) =>
        this.#isFree(box + step) && this.#isFree(box + 2 * step) ? [box + step] : [],
      ),
    )
    const areas: number[] = []
    for (let remaining = pullingSquares; remaining[0] !== undefined;) {
      const walked = walkingDistances(board, { ...position, keeper: remaining[0] })
      areas.push(remaining[0])
      remaining = remaining.filter((square) => walked[square] === -1)
    }
    return areas
  }

  /** Puts the keeper on any free square, which is allowed until the first pull. Returns whether it was. */
  place(square: number): boolean {
    if (this.pulls > 0 || !this.#isFree(square)) return false
    this.position.keeper = square
    this.past.length = 0
    this.future = []
    return true
  }

  /** Plays moves as one change, as far as they are legal, and returns their steps. Capitals are pulls. */
  play(moves: string): Step[] {
    const steps: Step[] = []
    for (const letter of moves) {
      const [direction] = readMoves(letter)
      const step = direction && this.#plan(direction, letter !== letter.toLowerCase())
      if (!step) break
      this.#make(step)
      steps.push(step)
    }
    if (steps.length === 0) return steps
    this.past.push(steps)
    this.future = []
    return steps
  }

  /** Takes back a change, and returns its steps, the latest first. */
  undo(): Step[] {
    const change = this.past.pop()
    if (change) this.future.push(change)
    const steps = change?.toReversed() ?? []
    for (const { from, pull } of steps) {
      if (pull) sokoban.play(this.position, pull)
      this.position.keeper = from
    }
    return steps
  }

  redo(): readonly Step[] {
    const change = this.future.pop()
    if (change) this.past.push(change)
    for (const step of change ?? []) this.#make(step)
    return change ?? []
  }

  #isFree(square: number | undefined): square is number {
    return isOpen(this.board, square) && !this.position.boxes[square]
  }

  #plan(direction: Direction, pulls: boolean): Step | undefined {
    const { board, position } = this
    const from = position.keeper
    const [to, box] = [neighbour(board, from, direction), neighbour(board, from, opposite(direction))]
    if (!this.#isFree(to)) return undefined
    if (!pulls) return { direction, from, to }
    if (box === undefined || !position.boxes[box]) return undefined
    const push = { to: box, offGoal: board.ground[from] === 'goal', ontoGoal: board.ground[box] === 'goal' }
    return { direction, from, to, pull: { direction: opposite(direction), from: to, to: from, push } }
  }

  #make({ to, pull }: Step): void {
    if (pull) sokoban.takeBack(this.position, pull)
    this.position.keeper = to
  }
}
