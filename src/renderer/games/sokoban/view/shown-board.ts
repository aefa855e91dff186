import { computed, signal } from '@preact/signals'
import type { Direction } from '#engine/rules/grid'
import type { ViewContext } from '#engine/view'
import type { Position, State, Step } from '../rules'
import type { Board } from '../rules/board'
import type { ReverseLine } from '../rules/reverse'
import type { Motion } from '../rules/routes'
import { inverse, orientDirection, orientSize, orientSquare, UPRIGHT } from './orientation'

/**
 * Says what is on the screen: the run or a reverse line, in one of eight orientations. A `seen` square or direction is
 * the screen's, and any other is the level's own.
 */
export class ShownBoard {
  readonly orientation = signal(UPRIGHT)
  /** This line is shown in place of the run. */
  readonly reverse = signal<Pick<ReverseLine, 'board' | 'position'> | undefined>(undefined)
  readonly #run: ViewContext<State>['run']
  readonly #seenBoard = computed((): Board => {
    const board = this.reverse.value?.board ?? this.#run.state.board
    if (this.orientation.value === UPRIGHT) return board
    const size = orientSize(this.orientation.value, board)
    const back = inverse(this.orientation.value)
    return {
      ...size,
      ground: board.ground.map((_, seen) => board.ground[orientSquare(back, size, seen)]!),
      keeper: this.seenSquare(board.keeper),
      boxes: board.boxes.map((square) => this.seenSquare(square)),
    }
  })

  constructor(run: ViewContext<State>['run']) {
    this.#run = run
  }

  get board(): Board {
    return (this.reverse.peek() ?? this.#run.state).board
  }

  get position(): Position {
    return (this.reverse.peek() ?? this.#run.state).position
  }

  get motion(): Motion {
    return this.reverse.peek() ? 'pull' : 'push'
  }

  get seenBoard(): Board {
    return this.#seenBoard.peek()
  }

  seenSquare(square: number): number {
    return orientSquare(this.orientation.peek(), this.#run.state.board, square)
  }

  seenDirection(direction: Direction): Direction {
    return orientDirection(this.orientation.peek(), direction)
  }

  seenStep({ direction, from, to, push }: Step): Step {
    return {
      direction: this.seenDirection(direction),
      from: this.seenSquare(from),
      to: this.seenSquare(to),
      push: push && { ...push, to: this.seenSquare(push.to) },
    }
  }

  squareOf(seen: number): number {
    const orientation = this.orientation.peek()
    // Each repaint asks about every square, and the board is nearly always upright.
    return orientation === UPRIGHT ? seen : orientSquare(inverse(orientation), this.seenBoard, seen)
  }

  directionOf(seen: Direction): Direction {
    return orientDirection(inverse(this.orientation.peek()), seen)
  }
}
