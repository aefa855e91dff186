import { DIRECTIONS, neighbour } from '#engine/rules/grid'
import { MARKS, type Layout } from '../../rules/maze'
import { move } from '../../rules/moves'
import { hunterOf, isSwitchedIn, keysOf, squareOf } from '../../rules/nodes'
import { distancesTo, explore, isWon, type MoveFilter } from '../../rules/search'
import type { Move, Trace } from '../trace'
import type { Guide } from './guide'

/** All the searches of one review visit about this many nodes at most. */
const NODE_BUDGET = 1_500_000
/** A side way that goes on for longer than this is not called a dead end. */
const DEAD_END_MOVES = { partial: 40, whole: 400 }

/** A player who stopped no more than this many moves short of a gem may have been going for it. */
const GEM_MOVES = 200
const NEAREST_GEMS = 5

/** Returns whether two nodes have the switch and the hunter alike. */
const areSetAlike = (maze: Layout, a: number, b: number): boolean =>
  isSwitchedIn(a) === isSwitchedIn(b) && hunterOf(maze, a) === hunterOf(maze, b)

/** These searches use only the moves that the player could know, and share one budget. */
export class Searches {
  #nodesLeft: number

  constructor(budget = NODE_BUDGET) {
    this.#nodesLeft = budget
  }

  get isSpent(): boolean {
    return this.#nodesLeft <= 0
  }

  spend(nodes: number): void {
    this.#nodesLeft -= nodes
  }

  /** Returns a guide to where some moves ended, over the ground that was known when they began. */
  guideAlong(trace: Trace, moves: readonly Move[], aim: Guide['aim'], seen = moves[0]!.seen): Guide {
    const [{ from }, { to: end }] = [moves[0]!, moves.at(-1)!]
    const made = new Set(moves.map((each) => 4 * each.from + each.direction))
    const mayMove: MoveFilter = (node, direction) =>
      made.has(4 * node + direction) || trace.knowledge.knowsMove(node, direction, seen)
    // The same square is no better a place to be if the switch or the hunter stands otherwise.
    const isAsGood = (node: number): boolean =>
      squareOf(node) === squareOf(end) &&
      (keysOf(node) & keysOf(end)) === keysOf(end) &&
      areSetAlike(trace.maze, node, end)
    const isGoal = aim === 'lantern' ? (node: number): boolean => isWon(trace.maze, node) : isAsGood
    const nodes = this.#explore(trace, from, mayMove, moves.length)
    return { aim, mayMove, distanceOf: distancesTo(trace.maze, nodes, isGoal, mayMove) }
  }

  /** Returns a guide to the lantern if a way to it was known at a move, or else to the nearest unexplored way. */
  guideOnward(trace: Trace, { from, seen }: Move, maxMoves?: number): Guide {
    const { maze, knowledge } = trace
    const mayMove: MoveFilter = (node, direction) => knowledge.knowsMove(node, direction, seen)
    const nodes = this.#explore(trace, from, mayMove, maxMoves)
    const isFinish = (node: number): boolean => isWon(maze, node)
    const isFrontier = (node: number): boolean => knowledge.isFrontier(node, seen)
    const aim = nodes.some(isFinish) ? 'lantern' : 'unexplored'
    return { aim, mayMove, distanceOf: distancesTo(maze, nodes, aim === 'lantern' ? isFinish : isFrontier, mayMove) }
  }

  /** Returns whether a move could be seen to lead to nothing but the same way back. */
  isDeadEnd(trace: Trace, { from, to, seen }: Move): boolean {
    const { maze, knowledge } = trace
    const maxMoves = DEAD_END_MOVES[knowledge.isPartial ? 'partial' : 'whole']
    const mayMove: MoveFilter = (node, direction, next) => next !== from && knowledge.knowsMove(node, direction, seen)
    const reached = explore(maze, to, { mayMove, maxMoves })
    const { nodes } = reached
    this.spend(nodes.length)
    const isByDoorOrBarrier = (square: number): boolean =>
      DIRECTIONS.some((way) =>
        (MARKS.doors + MARKS.barriers).includes(maze.tiles[neighbour(maze, square, way) ?? square]!),
      )
    const leadsOn = (node: number): boolean =>
      isWon(maze, node) ||
      !areSetAlike(maze, node, from) ||
      keysOf(node) !== keysOf(from) ||
      knowledge.isFrontier(node, seen) ||
      isByDoorOrBarrier(squareOf(node)) ||
      (node !== to && DIRECTIONS.some((_, direction) => move(maze, node, direction) === from))
    return !nodes.some(leadsOn) && reached.routeTo(nodes.at(-1)!).length <= maxMoves
  }

  /** Returns whether a move could be seen to lead where the lantern is out of reach. */
  isKnownTrap(trace: Trace, first: Move): boolean {
    if (!trace.knowledge.knowsHunterMove(first.from, first.direction, first.seen)) return false
    return this.guideOnward(trace, { ...first, from: first.to }).distanceOf(first.to) === Infinity
  }

  /** Returns whether some moves went straight toward a gem that had been seen and not yet taken. */
  headsForGem(trace: Trace, moves: readonly Move[]): boolean {
    const { maze, knowledge } = trace
    const [first, last] = [moves[0]!, moves.at(-1)!]
    if (maze.gems === 0) return false
    const taken = new Set<number>()
    for (let each = first.parent; each; each = each.parent) if (each.step.gem) taken.add(each.step.to)
    const mayMove: MoveFilter = (node, direction) => knowledge.knowsMove(node, direction, last.seenAfter)
    const nodes = this.#explore(trace, first.from, mayMove, moves.length + GEM_MOVES)
    this.spend(first.order)
    const isNewGem = (node: number): boolean => maze.tiles[squareOf(node)] === MARKS.gem && !taken.has(squareOf(node))
    const gems = [...new Set(nodes.filter(isNewGem).map(squareOf))].slice(0, NEAREST_GEMS)
    return gems.some((gem) => {
      this.spend(nodes.length)
      const distanceOf = distancesTo(maze, nodes, (node) => squareOf(node) === gem, mayMove)
      return distanceOf(first.from) - distanceOf(last.to) === moves.length
    })
  }

  #explore(trace: Trace, from: number, mayMove: MoveFilter, maxMoves?: number): readonly number[] {
    const { nodes } = explore(trace.maze, from, { mayMove, maxMoves })
    this.spend(2 * nodes.length)
    return nodes
  }
}
