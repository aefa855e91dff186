import { clamp } from '#engine/rules/numbers'
import { goalsOf, isOpen, type Board } from '../../rules/board'
import type { MoveNode, MoveTree } from './move-tree'

/** The review's curve begins at `START`, and never falls below `FLOOR` until the level is lost. */
const [START, FLOOR] = [0.4, 0.2]
/** Only a win takes the curve above this. */
const CEILING = 0.95

/** Returns each square's distance to the nearest goal. */
function distancesToGoals(board: Board): Int32Array {
  const distances = new Int32Array(board.ground.length).fill(-1)
  const queue = goalsOf(board)
  for (const goal of queue) distances[goal] = 0
  for (const square of queue) {
    for (const next of [square - 1, square + 1, square - board.width, square + board.width]) {
      if (!isOpen(board, next) || distances[next] !== -1) continue
      distances[next] = distances[square]! + 1
      queue.push(next)
    }
  }
  return distances
}

/** Returns how the run stood after each number of inputs: 0 if lost, and higher as the boxes near the goals. */
export function standings({ board, nodes, timeline }: MoveTree): number[] {
  const distances = distancesToGoals(board)
  const atStart = board.boxes.reduce((sum, box) => sum + distances[box]!, 0)
  const left = new Map<MoveNode | undefined, number>([[undefined, atStart]])
  for (const node of nodes) {
    const { to = 0, push } = node.step ?? {}
    left.set(node, left.get(node.parent)! + (push ? distances[push.to]! - distances[to]! : 0))
  }
  return timeline.map((node) => {
    if (node.verdict === 'dead') return 0
    if (left.get(node) === 0) return node.key === nodes[0]!.key && node.size > 1 ? START : 1
    return clamp(START + (1 - START) * (1 - left.get(node)! / Math.max(1, atStart)), FLOOR, CEILING)
  })
}
