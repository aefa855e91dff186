import { offsetsOf, type Board } from '../../rules/board'
import { scramble } from '../../rules/scramble'

/** A square's contents are a sum of these, and are 0 for a wall or anything else that is out of play. */
const [FLOOR, GOAL, BOX, KEEPER] = [1, 2, 4, 8]

/** A shape's hash has two halves, each with a seed of its own. */
const [HIGH_SEED, LOW_SEED] = [0x51ed270b, 0x2545f491]

/** Returns what matters to play on each square. Every square that the keeper can walk to counts as the keeper's. */
function squaresInPlay(board: Board): Uint8Array {
  const { ground, width, boxes, keeper } = board
  const squares = new Uint8Array(ground.length)
  for (let square = 0; square < squares.length; square++) {
    if (ground[square] === 'floor') squares[square] = FLOOR
    if (ground[square] === 'goal') squares[square] = FLOOR | GOAL
  }
  for (const box of boxes) squares[box]! |= BOX
  const offsets = offsetsOf(board)

  // A box that is cornered on a goal is as good as a wall.
  const placed = boxes.filter((box) => squares[box]! & GOAL)
  for (const box of placed) {
    if (!squares[box] || (squares[box - 1] && squares[box + 1]) || (squares[box - width] && squares[box + width]))
      continue
    squares[box] = 0
    for (const offset of offsets) if (squares[box + offset] === (FLOOR | GOAL | BOX)) placed.push(box + offset)
  }

  const reached = [keeper]
  squares[keeper]! |= KEEPER
  for (const square of reached) {
    for (const offset of offsets) {
      if ((squares[square + offset]! | GOAL) !== (FLOOR | GOAL)) continue
      squares[square + offset]! |= KEEPER
      reached.push(square + offset)
    }
  }

  // An empty dead end is of no use, unless the keeper starts shut in it.
  for (let first = 0; first < squares.length; first++) {
    for (let square = first; (squares[square]! | KEEPER) === (FLOOR | KEEPER);) {
      let [exits, exit] = [0, square]
      for (const offset of offsets) if (squares[square + offset]) [exits, exit] = [exits + 1, square + offset]
      const isKeeperShutIn = squares[square]! & KEEPER && !(exits === 1 && squares[exit]! & KEEPER)
      if (exits > 1 || isKeeperShutIn) break
      squares[square] = 0
      square = exit
    }
  }
  return squares
}

interface Shape {
  /** This 52-bit hash is the same for every copy of a puzzle, however it is turned, mirrored or decorated. */
  readonly puzzle: number
  /** This one is the same only for copies that lie the same way up. */
  readonly upright: number
}

export function shapeOf(board: Board): Shape {
  const squares = squaresInPlay(board)
  const used: number[] = []
  let [left, right, top, bottom] = [board.width, 0, board.height, 0]
  for (let square = 0; square < squares.length; square++) {
    if (!squares[square]) continue
    const x = square % board.width
    const y = (square - x) / board.width
    used.push(x, y, squares[square]!)
    left = Math.min(left, x)
    right = Math.max(right, x)
    top = Math.min(top, y)
    bottom = y
  }
  // A hash is a sum over the squares, so each of the eight orientations needs only other coordinates.
  // An orientation's three bits flip x, flip y and swap the two.
  const hashes = [0, 1, 2, 3, 4, 5, 6, 7].map((orientation) => {
    let high = 0
    let low = 0
    for (let at = 0; at < used.length; at += 3) {
      const x = orientation & 1 ? right - used[at]! : used[at]! - left
      const y = orientation & 2 ? bottom - used[at + 1]! : used[at + 1]! - top
      const value = (orientation & 4 ? (x << 20) | (y << 8) : (y << 20) | (x << 8)) | used[at + 2]!
      high = (high + scramble(value ^ HIGH_SEED)) | 0
      low = (low + scramble(value ^ LOW_SEED)) | 0
    }
    return (high >>> 12) * 2 ** 32 + (low >>> 0)
  })
  return { puzzle: Math.min(...hashes), upright: hashes[0]! }
}
