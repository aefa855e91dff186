import { distancesFrom } from '#engine/rules/grid'
import type { Step } from '../../rules'
import { isGoal, isOpen, type Board } from '../../rules/board'
import { walkTo, type Placement } from '../../rules/routes'

export type Purpose =
  /**
   * The box will not move again. `finish` is the level's last box, and `homeFirst` is one that others would shut out.
   */
  | 'finish'
  | 'home'
  | 'homeFirst'
  | 'otherGoal'
  /** The box is in the way of another box or of the keeper, and may be on a goal now. */
  | 'clearsBox'
  | 'clearsKeeper'
  | 'clearsStand'
  | 'offGoalForBox'
  | 'offGoalForKeeper'
  /** The box is in nobody's way yet, and is made ready for its next pushes. */
  | 'linedUp'
  | 'restsOnGoal'
  | 'nearer'
  | 'parked'

/** This many of the following pushes are checked for one that the box would block. */
const LOOK_AHEAD = 60

/**
 * Splits pushes into the first box's present run, the other boxes' pushes until it moves again, and its later pushes.
 */
function splitPushes(pushes: readonly Step[]): { run: Step[]; between: Step[]; later: Step[] } {
  const parts = { run: [] as Step[], between: [] as Step[], later: [] as Step[] }
  let box = pushes[0]!.to
  for (const step of pushes) {
    if (step.to === box) {
      box = step.push!.to
      if (parts.between.length === 0) parts.run.push(step)
      else parts.later.push(step)
    } else if (parts.later.length === 0) parts.between.push(step)
  }
  return parts
}

/**
 * Makes the other boxes' pushes with this box left where it is, and returns what it would block first: another box,
 * the square that the keeper must stand on, or the keeper's way there.
 */
function firstBlocked(
  board: Board,
  position: Placement,
  between: readonly Step[],
): 'box' | 'stand' | 'way' | undefined {
  const imagined = { keeper: position.keeper, boxes: [...position.boxes] }
  for (const [index, { from, to, push }] of between.slice(0, LOOK_AHEAD).entries()) {
    if (imagined.boxes[push!.to]) return 'box'
    if (!walkTo(board, imagined, from)) {
      // Where the same box is about to pass through this one's square, that is the better reason.
      const { run } = splitPushes(between.slice(index))
      if (run.some((step) => imagined.boxes[step.push!.to] && step.push!.to !== to)) return 'box'
      return imagined.boxes[from] ? 'stand' : 'way'
    }
    imagined.boxes[to] = 0
    imagined.boxes[push!.to] = 1
    imagined.keeper = to
  }
  return undefined
}

/** Returns whether a push is made from or over a goal, which another box will fill. */
const crossesGoal = (board: Board, { from, to }: Step): boolean => isGoal(board, to) || isGoal(board, from)

/**
 * Works out what a solution's next pushes of one box are for, and where they leave it. `pushes` are all of the pushes
 * that are left, from this position to the win.
 */
export function purposeOf(
  board: Board,
  position: Placement,
  pushes: readonly Step[],
): { purpose: Purpose; end: number } {
  const { run, between, later } = splitPushes(pushes)
  const [start, end] = [run[0]!.to, run.at(-1)!.push!.to]

  function purpose(): Purpose {
    if (between.length === 0) return 'finish'
    if (later.length === 0 && isGoal(board, start) && start !== end) return 'otherGoal'
    if (later.length === 0) return crossesGoal(board, run.at(-1)!) ? 'homeFirst' : 'home'
    const blocked = firstBlocked(board, position, between)
    const leavesGoal = isGoal(board, start) && !isGoal(board, end)
    if (blocked === 'box') return leavesGoal ? 'offGoalForBox' : 'clearsBox'
    if (blocked && leavesGoal) return 'offGoalForKeeper'
    if (blocked) return blocked === 'stand' ? 'clearsStand' : 'clearsKeeper'
    if (isGoal(board, end)) return 'restsOnGoal'
    if (later.every(({ direction }) => direction === later[0]!.direction)) return 'linedUp'
    const toGoal = distancesFrom(board, later.at(-1)!.push!.to, (square) => isOpen(board, square))
    return toGoal[end]! < toGoal[start]! ? 'nearer' : 'parked'
  }
  return { purpose: purpose(), end }
}
