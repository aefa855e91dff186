import { BoxMover } from './box-mover'
import type { GraphPosition, LevelGraph } from './level-graph'
import { MutablePosition } from './mutable-position'

/** Returns the box side of each push along a line of positions that are one macro move apart. */
export function pushesAlong(graph: LevelGraph, line: readonly GraphPosition[]): number[] {
  const [position, after, mover] = [new MutablePosition(graph), new MutablePosition(graph), new BoxMover(graph)]
  return line.slice(1).flatMap((following, index) => {
    position.set(line[index]!)
    after.set(following)
    const from = position.boxes.find((square) => !after.blocked[square])!
    const to = after.boxes.find((square) => !position.blocked[square])!
    mover.findMoves(position, from, 'push')
    const { boxSides, previous } = mover
    const region = after.regions[following.keeper]
    const pushes: number[] = []
    let found = boxSides.findIndex((boxSide) => boxSide >> 2 === to && after.regions[graph.next[boxSide]!] === region)
    for (; found > 0; found = previous[found]!) pushes.push(4 * graph.next[boxSides[found]!]! + (boxSides[found]! & 3))
    return pushes.reverse()
  })
}

const LETTERS = 'urdl'

/** Returns the box side of each push in LURD moves, which must be legal from the start. */
export function pushesOf({ next, start }: LevelGraph, moves: string): number[] {
  const pushes: number[] = []
  let { keeper } = start
  for (const letter of moves) {
    const side = LETTERS.indexOf(letter.toLowerCase())
    keeper = next[4 * keeper + side]!
    if (letter !== LETTERS[side]) pushes.push(4 * keeper + (side ^ 2))
  }
  return pushes
}

/** Finds the keeper's shortest walks. */
export class PathFinder {
  /** `measure` sets each square's entry to one more than the steps to it, or to 0 if it was not reached. */
  readonly steps: Uint16Array
  readonly #graph: LevelGraph
  readonly #queue: Uint16Array

  constructor(graph: LevelGraph) {
    this.#graph = graph
    this.steps = graph.budget.array(Uint16Array, graph.size)
    this.#queue = graph.budget.array(Uint16Array, graph.size)
  }

  /** Measures the walks from a square, and stops once it has got to `until`. */
  measure({ blocked }: MutablePosition, from: number, until = 0): void {
    const { next, budget } = this.#graph
    const steps = this.steps.fill(0)
    const queue = this.#queue
    let tail = 1
    queue[0] = from
    steps[from] = 1
    for (let head = 0; head < tail && steps[until] === 0; head++) {
      const square = queue[head]!
      for (let link = 4 * square; link < 4 * square + 4; link++) {
        const other = next[link]!
        if (blocked[other] || steps[other] !== 0) continue
        steps[other] = steps[square]! + 1
        queue[tail++] = other
      }
    }
    budget.spend(tail + (steps.length >> 5))
  }

  /** Returns the LURD for these pushes from the start, with the walks between them filled in. */
  toLurd(pushes: readonly number[]): string {
    const { next, start } = this.#graph
    const position = new MutablePosition(this.#graph)
    const letters: string[] = []
    let { keeper } = start
    position.set(start)
    for (const boxSide of pushes) {
      this.measure(position, next[boxSide]!, keeper)
      while (this.steps[keeper]! > 1) {
        let side = 0
        while (this.steps[next[4 * keeper + side]!] !== this.steps[keeper]! - 1) side++
        letters.push(LETTERS[side]!)
        keeper = next[4 * keeper + side]!
      }
      keeper = boxSide >> 2
      // Only the blocked squares matter to a walk, and finding the box among thousands would be slow.
      position.blocked[keeper] = 0
      position.blocked[next[boxSide ^ 2]!] = 1
      letters.push(LETTERS[(boxSide & 3) ^ 2]!.toUpperCase())
    }
    return letters.join('')
  }
}
