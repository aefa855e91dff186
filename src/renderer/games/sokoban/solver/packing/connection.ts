import type { LevelGraph } from '../core/level-graph'

/** When two squares are apart, one of them lies in the smaller region. */
type Connectivity = 'joined' | 'first-enclosed' | 'second-enclosed'

/**
 * Says whether the keeper can walk between two squares. It spreads from both at once, so on a large board the answer
 * costs no more than the way between them, or than the smaller of their regions.
 */
export class Connection {
  readonly #graph: LevelGraph
  /** A square holds the current stamp if the first square's flood has reached it, and one more if the second's has. */
  readonly #marks: Int32Array
  readonly #queue: Uint16Array
  #stamp = 0

  constructor(graph: LevelGraph) {
    this.#graph = graph
    this.#marks = graph.budget.array(Int32Array, graph.size)
    this.#queue = graph.budget.array(Uint16Array, graph.size)
  }

  /** The two squares count as free, whatever `blocked` says of them. */
  between(blocked: Uint8Array, first: number, second: number): Connectivity {
    if (first === second) return 'joined'
    const { next, budget } = this.#graph
    const marks = this.#marks
    const queue = this.#queue
    const stamp = (this.#stamp += 2)
    marks[(queue[0] = first)] = stamp
    marks[(queue[1] = second)] = stamp + 1
    let tail = 2
    let waitingOfFirst = 1
    let link: Connectivity | undefined
    for (let head = 0; !link; head++) {
      const square = queue[head]!
      const mark = marks[square]!
      const before = tail
      for (let side = 0; side < 4; side++) {
        const other = next[4 * square + side]!
        if (marks[other] === (mark ^ 1)) link = 'joined'
        else if (marks[other] !== mark && !blocked[other]) marks[(queue[tail++] = other)] = mark
      }
      if (mark === stamp) waitingOfFirst += tail - before - 1
      if (waitingOfFirst === 0) link ??= 'first-enclosed'
      else if (waitingOfFirst === tail - head - 1) link ??= 'second-enclosed'
    }
    budget.spend(tail)
    return link
  }
}
