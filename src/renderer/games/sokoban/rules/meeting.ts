import { stepsTaken } from '#engine/rules/puzzle'
import { positionAfter, sokoban, type State, type Step } from '.'
import { goalsOf, type Board } from './board'
import { letterOf, verifySolution, writeMoves, writeWalk } from './lurd'
import { walkTo } from './routes'
import { scramble } from './scramble'

/** A meeting joins forward play to reverse play. Its two halves, in LURD notation, together solve the level. */
export interface Meeting {
  readonly forward: string
  readonly rest: string
}

/**
 * Returns the steps to the present position, and then the steps of each attempt in the history. A restart begins a new
 * attempt. An attempt that won is left out, since the very first pull would meet it.
 */
export function attemptsOf({ board, past, future }: Readonly<State>): Step[][] {
  const attempts: Step[][] = [[]]
  for (const change of [...past, ...future.toReversed()]) {
    if ('steps' in change) for (const step of change.steps) attempts.at(-1)!.push(step)
    else attempts.push([])
  }
  const wins = (steps: Step[]): boolean => verifySolution(board, writeMoves(steps)) !== undefined
  return [stepsTaken(past), ...attempts.filter((steps) => !wins(steps))]
}

/** A position's key is the sum of these over its boxes. Equal keys only suggest a meeting, which is then played out. */
const keyOf = (square: number): number => scramble(square) >>> 0

const sumOfKeys = (squares: readonly number[]): number => squares.reduce((sum, square) => sum + keyOf(square), 0)

/** Returns the moves that make some pushes after the forward steps, by the shortest walks, if they win the level. */
function finish(board: Board, forward: readonly Step[], pushes: readonly Step[]): string | undefined {
  const position = positionAfter(sokoban.start(board), forward)
  let moves = ''
  for (const { from, direction } of pushes) {
    const walk = walkTo(board, position, from)
    const step = walk && sokoban.plan(board, { ...position, keeper: from }, direction)
    if (!step?.push) return undefined
    sokoban.play(position, step)
    moves += writeWalk(walk!) + letterOf(direction, true)
    if (sokoban.isSolved(board, position)) return moves
  }
  return undefined
}

/** Returns the solution with the fewest pushes that joins a position of some attempt to one of the reverse steps. */
export function findMeeting(
  board: Board,
  attempts: readonly (readonly Step[])[],
  reverse: readonly Step[],
): Meeting | undefined {
  const pulls = reverse.flatMap(({ pull }) => pull ?? [])
  const pullsByKey = new Map<number, number[]>()
  let key = sumOfKeys(goalsOf(board))
  for (const [index, { to, push }] of pulls.entries()) {
    key += keyOf(to) - keyOf(push!.to)
    pullsByKey.set(key, [...(pullsByKey.get(key) ?? []), index + 1])
  }

  const candidates: { attempt: readonly Step[]; length: number; pushes: number; pulled: number }[] = []
  for (const attempt of attempts) {
    let pushes = 0
    key = sumOfKeys(board.boxes)
    for (let length = 0; length <= attempt.length; length++) {
      const step = attempt[length - 1]
      if (step && !step.push) continue
      if (step?.push) {
        key += keyOf(step.push.to) - keyOf(step.to)
        pushes++
      }
      for (const pulled of pullsByKey.get(key) ?? []) candidates.push({ attempt, length, pushes, pulled })
    }
  }
  // Of equal meetings, the one furthest forward keeps the most of the player's own moves.
  candidates.sort((a, b) => a.pushes + a.pulled - (b.pushes + b.pulled) || a.pulled - b.pulled)
  for (const { attempt, length, pulled } of candidates) {
    const forward = attempt.slice(0, length)
    const rest = finish(board, forward, pulls.slice(0, pulled).reverse())
    if (rest !== undefined) return { forward: writeMoves(forward), rest }
  }
  return undefined
}
