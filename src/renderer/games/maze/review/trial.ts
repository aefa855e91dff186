import type { Trial, TrialRun } from '#engine/review/judge'
import type { AnyEvent, AnyState } from '../rules'
import { isFinish } from '../rules/maze'
import { nodeAt, type UnpackedNode } from '../rules/nodes'
import type { Detail, DetourDetail } from './detail'
import { isTimed, mazeStateOf } from './maze-state'

/** Undos and bumps are not moves, so the trial also ends after this many presses for each move that it allows. */
const PRESSES_PER_MOVE = 3
/** Against the clock, the trial also ends after this long. */
const TIME_LIMIT = { baseMs: 10_000, perMoveMs: 400 }

function isGoal(goal: DetourDetail['goal'], { square, keys, isSwitched, hunter }: UnpackedNode): boolean {
  const isSet = (index: number): boolean =>
    !goal.settings || (goal.settings[index]?.isSwitched === isSwitched && goal.settings[index].hunter === hunter)
  return (keys & goal.keys) === goal.keys && goal.squares.some((each, index) => each === square && isSet(index))
}

/** Counts the moves that it takes to reach a goal on the better way. A move that is taken back still counts. */
export function trial(run: TrialRun<AnyState>, detail: Detail, player: number): Trial<AnyEvent> {
  if (detail.type !== 'detour') return { isOver: () => true, result: () => ({ score: 0 }) }
  const { goal, lead } = detail
  const deadline = isTimed(run.state) ? run.time + TIME_LIMIT.baseMs + TIME_LIMIT.perMoveMs * goal.maxMoves : Infinity
  const { board, position: first } = mazeStateOf(run.state, player)
  let unpacked: UnpackedNode = { ...first }
  let depth = first.moves
  let [moves, presses, hasArrived, hasLeft, isTrapped] = [0, 0, false, false, false]

  function enter(next: UnpackedNode, cost: number): void {
    unpacked = next
    if (hasArrived || isTrapped || moves >= goal.maxMoves) return
    moves = Math.min(moves + cost, goal.maxMoves)
    isTrapped = goal.trap !== undefined && nodeAt(board, goal.trap) === nodeAt(board, next)
    hasArrived =
      !isTrapped &&
      moves >= lead.length &&
      (isGoal(goal, next) || (goal.orLantern === true && isFinish(board, next.square)))
  }

  return {
    react(event) {
      if ('player' in event && event.player !== player) return
      const { position } = mazeStateOf(run.state, player)
      if (event.type === 'stepped') {
        for (const step of event.steps) {
          const [keys, isSwitched] = [unpacked.keys | step.key, unpacked.isSwitched !== step.switches]
          enter({ square: step.to, keys, isSwitched, hunter: step.hunter?.to ?? -1 }, 1)
        }
      } else if (event.type === 'stepped-back' || event.type === 'jumped') {
        enter({ ...position }, Math.max(0, position.moves - depth))
      }
      hasLeft ||= event.type === 'solved'
      depth = position.moves
      presses++
    },
    isOver: () =>
      hasArrived ||
      hasLeft ||
      isTrapped ||
      moves >= goal.maxMoves ||
      presses >= PRESSES_PER_MOVE * goal.maxMoves ||
      run.time >= deadline,
    result: () => ({ score: hasArrived ? 1 + goal.maxMoves - moves : 0, moves, arrived: Number(hasArrived) }),
  }
}
