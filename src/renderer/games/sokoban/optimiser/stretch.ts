import type { GraphPosition, LevelGraph } from '../solver/core/level-graph'

export interface Push {
  /** This is `4 * square + side`, for the box's square and the side on which the keeper stands. */
  readonly boxSide: number
  /** The moves count the walk to the box and the push itself. */
  readonly moves: number
}

/** A stretch is some consecutive pushes of a solution, taken as a small level of their own. */
export interface Stretch {
  readonly pushes: readonly Push[]
  /** The start has only the boxes that are in play, and so have the targets. */
  readonly start: GraphPosition
  readonly targets: readonly number[]
  /** A square's entry is 1 if it is the wall, or holds a box that is out of play. */
  readonly walls: Uint8Array
  /** The stretch ends the solution, so the keeper may finish anywhere. */
  readonly isLast: boolean
}

/** Returns the pushes of LURD whose capitals are right. */
export function readPushes({ next, start }: LevelGraph, moves: string): Push[] {
  const pushes: Push[] = []
  let [keeper, walked] = [start.keeper, 0]
  for (const letter of moves) {
    const side = 'urdl'.indexOf(letter.toLowerCase())
    keeper = next[4 * keeper + side]!
    walked++
    if (letter === letter.toLowerCase()) continue
    pushes.push({ boxSide: 4 * keeper + (side ^ 2), moves: walked })
    walked = 0
  }
  return pushes
}

export function positionAfter({ next }: LevelGraph, from: GraphPosition, pushes: readonly Push[]): GraphPosition {
  const boxes = [...from.boxes]
  for (const { boxSide } of pushes) boxes[boxes.indexOf(boxSide >> 2)] = next[boxSide ^ 2]!
  return { boxes, keeper: pushes.length > 0 ? pushes.at(-1)!.boxSide >> 2 : from.keeper }
}

/** Only the boxes that a stretch pushes are in play, unless it is the whole solution. */
export function stretchOf(
  graph: LevelGraph,
  from: GraphPosition,
  line: readonly Push[],
  at: number,
  length: number,
): Stretch {
  const pushes = line.slice(at, at + length)
  const touched = new Set(pushes.map(({ boxSide }) => boxSide >> 2))
  const isInPlay = (box: number): boolean => pushes.length === line.length || touched.has(box)
  const walls = new Uint8Array(graph.size).fill(1, 0, 1)
  for (const box of from.boxes) if (!isInPlay(box)) walls[box] = 1
  const start = { boxes: from.boxes.filter(isInPlay), keeper: from.keeper }
  graph.budget.spend(graph.size + pushes.length * start.boxes.length)
  const targets = positionAfter(graph, start, pushes).boxes
  return { pushes, start, targets, walls, isLast: at + length >= line.length }
}
