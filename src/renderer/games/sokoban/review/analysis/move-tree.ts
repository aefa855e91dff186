import type { Recording, RunPoint } from '#engine/review/recording'
import { positionAfter, sokoban, type GameEvent, type Position, type State, type Step } from '../../rules'
import type { Board } from '../../rules/board'
import { boxesKey, keyAfter } from '../positions'

export type Verdict = 'winnable' | 'dead' | 'unknown'

/** A node is the position after one step. */
export interface MoveNode {
  readonly parent?: MoveNode
  readonly step?: Step
  /** This is the number of steps from the start of the level. */
  readonly depth: number
  /** This is the position's `boxesKey`. */
  readonly key: number
  /** The input at this index of the log first made the step. */
  readonly input: number
  /** The run stood here after each of these numbers of inputs. The steps inside a drag have none. */
  readonly visits: number[]
  /** This counts the step and every step that followed from it. */
  size: number
  verdict?: Verdict
}

/** Holds every step of a run, with a branch wherever the player went back and played on. */
export class MoveTree {
  readonly board: Board
  readonly root: MoveNode
  /** Each node comes after its parent. */
  readonly nodes: MoveNode[]
  /** The entry at `n` is where the run stood after `n` inputs. */
  readonly timeline: MoveNode[] = []
  /** This is the win with the fewest moves, even if it was undone. */
  readonly win?: MoveNode
  readonly #log: Recording['log']
  readonly #position: Position
  /** `#position` is the position at this node. */
  #cursor: MoveNode

  constructor(recording: Recording<State, GameEvent>) {
    this.board = recording.runAt({ inputs: 0, time: 0 }).state.board
    this.#log = recording.log
    this.#position = sokoban.start(this.board)
    this.root = { depth: 0, key: boxesKey(this.#position), input: 0, visits: [], size: 1 }
    this.#cursor = this.root
    this.nodes = [this.root]
    const ends = new WeakMap<State['past'][number], MoveNode>()
    for (const run of recording.play()) {
      const { past } = run.state
      const known = past.findLastIndex((change) => ends.has(change))
      let node = known === -1 ? this.root : ends.get(past[known]!)!
      for (const change of past.slice(known + 1)) {
        node = 'steps' in change ? change.steps.reduce((parent, step) => this.#add(parent, step), node) : this.root
        ends.set(change, node)
      }
      node.visits.push(this.timeline.length)
      this.timeline.push(node)
      if (run.outcome && node.depth < (this.win?.depth ?? Infinity)) this.win = node
    }
    for (const node of this.nodes.toReversed()) if (node.parent) node.parent.size += node.size
  }

  get last(): MoveNode {
    return this.timeline.at(-1)!
  }

  pointAfter(inputs: number): RunPoint {
    return { inputs, time: this.#log[inputs - 1]?.time ?? 0 }
  }

  /** Returns the play time at which a node's step was first made. */
  timeOf(node: MoveNode): number {
    return this.#log[node.input]?.time ?? 0
  }

  /** Returns a copy of a node's position. It is quickest for a node near the last one that was asked for. */
  positionAt(node: MoveNode): Position {
    const forward: Step[] = []
    for (let target = node; target !== this.#cursor;) {
      if (target.depth > this.#cursor.depth) {
        forward.push(target.step!)
        target = target.parent!
      } else {
        sokoban.takeBack(this.#position, this.#cursor.step!)
        this.#cursor = this.#cursor.parent!
      }
    }
    for (const step of forward.reverse()) sokoban.play(this.#position, step)
    this.#cursor = node
    return positionAfter(this.#position)
  }

  #add(parent: MoveNode, step: Step): MoveNode {
    const input = this.timeline.length - 1
    const node = { parent, step, depth: parent.depth + 1, key: keyAfter(parent.key, step), input, visits: [], size: 1 }
    this.nodes.push(node)
    return node
  }
}

/** Returns the nodes that lead to a node, in order, from the first that is deeper than `depth`. */
export function pathTo(node: MoveNode, depth = -1): MoveNode[] {
  const path: MoveNode[] = []
  for (let each: MoveNode | undefined = node; each && each.depth > depth; each = each.parent) path.push(each)
  return path.reverse()
}

/** Returns the steps from a node to one that follows from it. */
export const stepsBetween = (from: MoveNode, to: MoveNode): Step[] => pathTo(to, from.depth).map(({ step }) => step!)
