import { DIRECTIONS, type Direction } from '#engine/rules/grid'
import type { RandomInt } from '../generator/algorithms'
import { MARKS, squaresWith } from '../rules/maze'
import { move } from '../rules/moves'
import { nodeAt, squareOf } from '../rules/nodes'
import type { MazeState } from '../rules/puzzle'
import { explore } from '../rules/search'

/** A blunder wanders this far, and makes the way at least `extraMoves` longer. */
const BLUNDER = { minMoves: 4, maxMoves: 14, extraMoves: 8 }

interface Wander {
  readonly directions: Direction[]
  readonly end: number
}

/** A blunder is some moves away, and any that are planned to lead back. */
interface Blunder {
  readonly away: readonly Direction[]
  readonly back: readonly Direction[]
}

/** Returns up to so many random moves that never cross themselves, and end on no gem, key or lantern. */
export function wander(
  { board, position }: MazeState,
  moves: number,
  randomInt: RandomInt,
  mayEnter: (square: number) => boolean = () => true,
): Wander {
  const nodes = [nodeAt(board, position)]
  const directions: Direction[] = []
  const isAllowed = (square: number): boolean =>
    !`${MARKS.finish}${MARKS.gem}${MARKS.keys}`.includes(board.tiles[square]!) && mayEnter(square)
  while (directions.length < moves) {
    const links = DIRECTIONS.map((direction, index) => ({ direction, to: move(board, nodes.at(-1)!, index) }))
    const options = links.filter(({ to }) => to !== -1 && !nodes.includes(to) && isAllowed(squareOf(to)))
    const option = options[randomInt(options.length)]
    if (!option) break
    directions.push(option.direction)
    nodes.push(option.to)
  }
  return { directions, end: nodes.at(-1)! }
}

const lengthOf = (randomInt: RandomInt): number => BLUNDER.minMoves + randomInt(1 + BLUNDER.maxMoves - BLUNDER.minMoves)

/** Returns a wander that leads away from the lantern and from every gem that is left, if chance finds one here. */
export function wrongWay(state: MazeState, randomInt: RandomInt): Blunder | undefined {
  const { board, position } = state
  const { directions, end } = wander(state, lengthOf(randomInt), randomInt)
  const here = nodeAt(board, position)
  const firstSquare = squareOf(move(board, here, DIRECTIONS.indexOf(directions[0] ?? 'up')))
  // Turning back is possible anywhere, and would otherwise crowd out the wrong turns.
  if (directions.length === 0 || (firstSquare in position.visited && randomInt(10) > 0)) return undefined
  const [before, after] = [explore(board, here), explore(board, end)]
  const extraMovesTo = (square: number): number =>
    directions.length + (after.directionsTo(square)?.length ?? Infinity) - (before.directionsTo(square)?.length ?? 0)
  const gems = squaresWith(board, MARKS.gem)
  const goals = [board.finish, ...gems.filter((gem) => !position.gems.includes(gem))]
  return goals.every((goal) => extraMovesTo(goal) >= BLUNDER.extraMoves) ? { away: directions, back: [] } : undefined
}

/** Returns a walk along the fox's own trail and back again, which is a blunder however little can be seen. */
export function retracing(state: MazeState, randomInt: RandomInt): Blunder | undefined {
  const { board, position } = state
  const isOnTrail = (square: number): boolean => square in position.visited
  const { directions, end } = wander(state, lengthOf(randomInt), randomInt, isOnTrail)
  const reached = explore(board, end, { mayMove: (_node, _direction, next) => isOnTrail(squareOf(next)) })
  const back = reached.directionsTo(position.square)
  return back && directions.length + back.length >= BLUNDER.extraMoves ? { away: directions, back } : undefined
}
