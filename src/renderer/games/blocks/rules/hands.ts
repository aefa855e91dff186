import { handlingOf } from './handling'
import { fall, hardDrop, hold, lock, shift, turn, type Referee } from './moves'
import { moved } from './pieces'
import { TURNS } from './rotation'
import { speedOf, type Board, type Side, type Strike } from './state'
import { fits } from './well'

/** Returns `false` if the input does not count. */
type Input = (board: Board, referee: Referee, amounts: readonly number[]) => boolean | void

function pressSide(board: Board, side: Side, referee: Referee): void {
  board.sides = [...board.sides.filter((held) => held !== side), side]
  board.shiftAt = board.time + speedOf(board).das
  board.steering++
  shift(board, side, referee)
}

function releaseSide(board: Board, side: Side): void {
  // The older direction waits out the delay again, or letting go of both keys would leave a stray step.
  if (board.sides.at(-1) === side) board.shiftAt = board.time + speedOf(board).das
  board.sides = board.sides.filter((held) => held !== side)
}

function softDrop(board: Board, on: boolean, referee: Referee): void {
  board.softDropping = on
  if (on) fall(board, referee)
}

/** A strike as a tap, as a press that stays down, and as its release. */
function strikeInputs(name: Strike): [string, Input][] {
  const strike: Input = (board, referee) => {
    if (name === 'hold') return hold(board, referee)
    board.steering++
    return turn(board, TURNS[name], referee)
  }
  const release = (board: Board): void => void (board.strikes = board.strikes.filter((held) => held !== name))
  const press: Input = (board, referee, amounts) => {
    release(board)
    board.strikes.push(name)
    strike(board, referee, amounts)
  }
  return [
    [name, strike],
    [`+${name}`, press],
    [`-${name}`, release],
  ]
}

export const INPUTS: ReadonlyMap<string, Input> = new Map<string, Input>([
  ['+left', (board, referee) => pressSide(board, -1, referee)],
  ['-left', (board) => releaseSide(board, -1)],
  ['+right', (board, referee) => pressSide(board, 1, referee)],
  ['-right', (board) => releaseSide(board, 1)],
  // A drag is one press, however many columns it goes on for.
  ['slide', (board, referee, [side = 1]) => shift(board, side < 0 ? -1 : 1, referee)],
  ['+soft', (board, referee) => softDrop(board, true, referee)],
  ['-soft', (board, referee) => softDrop(board, false, referee)],
  ['drop', hardDrop],
  ['handling', (board, _referee, amounts) => void (board.handling = handlingOf(amounts))],
  ...(['cw', 'ccw', 'half', 'hold'] as const).flatMap(strikeInputs),
])

/** The next thing that time alone does to a board. What is instant is due only while it can change something. */
export function nextDue(board: Board): { at: number; happen: (referee: Referee) => void } {
  const { gravity, softDrop: soft, arr } = speedOf(board)
  const side = board.sides.at(-1)
  const shiftAt = side && (arr > 0 || fits(board.well, moved(board.piece, side, 0))) ? board.shiftAt : Infinity
  const fallAt = board.fellAt + (board.softDropping && (soft > 0 || board.lockAt === null) ? soft : gravity)
  const at = Math.max(board.time, Math.min(shiftAt, fallAt, board.lockAt ?? Infinity))
  function happen(referee: Referee): void {
    if (side && shiftAt <= at) {
      board.shiftAt = at + arr
      shift(board, side, referee, arr === 0)
    } else if (fallAt <= at) fall(board, referee)
    else lock(board, referee)
  }
  return { at, happen }
}
