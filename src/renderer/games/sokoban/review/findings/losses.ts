import type { Claim } from '#engine/review/judge'
import { pointOf } from '#engine/rules/grid'
import { boxesOf, type Position, type Step } from '../../rules'
import type { Board } from '../../rules/board'
import { writeMoves } from '../../rules/lurd'
import type { Analysis } from '../analysis'
import { pathTo, stepsBetween, type MoveNode, type MoveTree } from '../analysis/move-tree'
import { SAFE_PUSHES, verdictsNear } from '../analysis/nearby-verdicts'
import { withShortestWalks } from '../analysis/walks'
import type { LossDetail } from '../detail'
import { pacedInputs } from '../pace'
import { positionKey } from '../positions'
import { causeOf } from './causes'
import type { Finding } from './finding'

/** Costs are in moves. The push that left the run lost outranks all else. */
const [LOSS_COST, FINAL_LOSS_COST] = [10, 1_000_000_000]
/** A loss that was taken back is serious if it threw away this many moves. */
const SERIOUS_MOVES = 10
/** A moment begins up to this many inputs before the push. */
const LEAD_INPUTS = 6
/** A try may take this many inputs more than the longer of the two lines. */
const SPARE_INPUTS = 60

/** Returns the number of inputs after which the player left the dead positions that a push led to, if they did. */
export function recoveryFrom({ timeline }: MoveTree, push: MoveNode): number | undefined {
  for (let inputs = push.input + 1; inputs < timeline.length; inputs++)
    if (timeline[inputs]!.verdict !== 'dead') return inputs
  return undefined
}

/** Counts the moves that were made in vain after a push, and the good ones that were taken back with them. */
function movesLost(tree: MoveTree, push: MoveNode): number {
  const back = tree.timeline[recoveryFrom(tree, push) ?? -1]
  return push.size + Math.max(0, push.depth - 1 - (back?.depth ?? Infinity))
}

function nameOfBox(board: Board, position: Position, box: number): LossDetail['betterBox'] {
  const { x, y } = pointOf(board, box)
  const others = boxesOf(position).flatMap((square) => (square === box ? [] : [pointOf(board, square)]))
  if (others.length === 1) return 'other'
  if (others.every((other) => other.y > y)) return 'top'
  if (others.every((other) => other.y < y)) return 'bottom'
  if (others.every((other) => other.x > x)) return 'leftmost'
  return others.every((other) => other.x < x) ? 'rightmost' : 'circled'
}

function firstPushes(steps: readonly Step[], count: number): readonly Step[] {
  const last = steps.filter(({ push }) => push)[count - 1]
  return last ? steps.slice(0, steps.indexOf(last) + 1) : steps
}

function proofOf(
  { tree, oracle }: Analysis,
  push: MoveNode,
  cause: LossDetail['cause'],
): Pick<Claim<LossDetail>, 'from' | 'line' | 'detail'> | undefined {
  const { board, timeline } = tree
  let inputs = push.input
  const wasWalk = (node: MoveNode, before?: MoveNode): boolean => node.parent === before && !node.step?.push
  while (inputs > Math.max(0, push.input - LEAD_INPUTS) && wasWalk(timeline[inputs]!, timeline[inputs - 1])) inputs--
  const start = timeline[inputs]!
  // A seek can make queued steps from another branch, and then there is no moment to take over from.
  if (pathTo(push, start.depth - 1)[0] !== start) return undefined

  const before = push.parent!
  const position = tree.positionAt(before)
  const solution = oracle.solutionFrom(position)
  const [lead, better] = [stepsBetween(start, before), firstPushes(solution, SAFE_PUSHES)]
  const { winnable, dead } = verdictsNear(oracle, position, solution)
  const betterBox = better.find((step) => step.push)!.to
  const from = tree.pointAfter(inputs)
  const line = withShortestWalks(board, tree.positionAt(start), [...lead, ...better])!
  return {
    from,
    line: pacedInputs(line, from.time),
    detail: {
      type: 'loss',
      cause,
      lead: writeMoves(lead),
      played: writeMoves([push.step!]),
      better: writeMoves(better),
      betterBox: betterBox === push.step!.to ? 'same' : nameOfBox(board, position, betterBox),
      winnable,
      dead: [...new Set([positionKey(board, tree.positionAt(timeline[push.input + 1]!)), ...dead])],
      maxInputs: Math.max(lead.length, line.length) + SPARE_INPUTS,
    },
  }
}

export const costOfLoss = (tree: MoveTree, push: MoveNode): number => LOSS_COST + movesLost(tree, push)

/** Describes a losing push. It is `final` if the run ended in the loss that it caused. */
export function lossFinding(analysis: Analysis, push: MoveNode, final: boolean): Finding {
  const { tree, oracle } = analysis
  const [from, to] = [push.step!.to, push.step!.push!.to]
  const cause = causeOf({ board: tree.board, live: oracle.live, position: tree.positionAt(push), box: to })
  return {
    kind: cause.kind,
    incident: `${from} ${to}`,
    cost: final ? FINAL_LOSS_COST : costOfLoss(tree, push),
    serious: final || movesLost(tree, push) >= SERIOUS_MOVES,
    time: tree.timeOf(push),
    proof: () => proofOf(analysis, push, cause),
  }
}
