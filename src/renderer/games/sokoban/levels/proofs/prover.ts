import { goalsOf, isOpen, offsetsOf, readBoard, type Board } from '../../rules/board'

interface SearchNode {
  /** The boxes' squares are in ascending order. */
  readonly boxes: readonly number[]
  /** The keeper can walk to these squares. */
  readonly reach: readonly number[]
}

/** A push holds the position that it leads to. */
export interface Push extends SearchNode {
  readonly from: number
  readonly to: number
  readonly wins: boolean
  /** This is where the box that the claim follows now stands. */
  readonly followed: number | undefined
}

/** A claim says that every solution of a level has a push of some kind. */
export type Claim = (board: Board) => { readonly follows?: number; readonly isMetBy: (push: Push) => boolean }

/** Proves claims about one level by exhaustive search. It suits a level with up to a million winnable positions. */
export class Prover {
  readonly #board: Board
  readonly #steps: readonly number[]
  readonly #open: Uint8Array
  readonly #winnable = new Set<string>()

  constructor(rows: readonly string[]) {
    const board = (this.#board = readBoard(rows))
    this.#steps = offsetsOf(board)
    this.#open = Uint8Array.from(board.ground, (_, square) => Number(isOpen(board, square)))
    this.#pullFromGoals()
  }

  /** Returns whether the level can be won, and only in ways that meet the claim. */
  proves(claim: Claim): boolean {
    const { ground, boxes, keeper } = this.#board
    const { follows, isMetBy } = claim(this.#board)
    const start = { ...this.#node(boxes, keeper), followed: follows }
    if (!this.#winnable.has(keyOf(start)) || (follows !== undefined && !boxes.includes(follows))) return false
    const [waiting, seen] = [[start], new Set<string>()]
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      for (const square of node.reach) {
        for (const step of this.#steps) {
          const [from, to] = [square + step, square + 2 * step]
          if (!node.boxes.includes(from) || !this.#open[to] || node.boxes.includes(to)) continue
          const next = this.#node(node.boxes.with(node.boxes.indexOf(from), to), from)
          const wins = next.boxes.every((box) => ground[box] === 'goal')
          const push = { ...next, from, to, wins, followed: node.followed === from ? to : node.followed }
          if (!this.#winnable.has(keyOf(push)) || isMetBy(push)) continue
          if (wins) return false
          const key = `${keyOf(push)} ${push.followed}`
          if (!seen.has(key)) waiting.push(push)
          seen.add(key)
        }
      }
    }
    return true
  }

  #pullFromGoals(): void {
    const waiting: SearchNode[] = []
    const add = (node: SearchNode): void => {
      const known = this.#winnable.size
      if (this.#winnable.add(keyOf(node)).size > known) waiting.push(node)
    }
    const goals = goalsOf(this.#board)
    for (const [square, ground] of this.#board.ground.entries()) if (ground === 'floor') add(this.#node(goals, square))
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      const { boxes, reach } = node
      for (const [index, box] of boxes.entries()) {
        for (const step of this.#steps) {
          if (reach.includes(box + step) && reach.includes(box + 2 * step))
            add(this.#node(boxes.with(index, box + step), box + 2 * step))
        }
      }
    }
  }

  #node(boxes: readonly number[], keeper: number): SearchNode {
    const free = this.#open.slice()
    for (const box of boxes) free[box] = 0
    free[keeper] = 0
    const reach = [keeper]
    for (const square of reach) {
      for (const step of this.#steps) {
        if (free[square + step]) reach.push(square + step)
        free[square + step] = 0
      }
    }
    return { boxes: boxes.toSorted((a, b) => a - b), reach }
  }
}

/** Two positions share a key if the keeper can walk from one to the other. */
const keyOf = ({ boxes, reach }: SearchNode): string => String.fromCharCode(Math.min(...reach), ...boxes)
