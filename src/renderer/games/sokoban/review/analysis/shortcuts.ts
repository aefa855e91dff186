import { positionAfter, sokoban, type Position, type Step } from '../../rules'
import { isOpen, type Board } from '../../rules/board'
import { simulateMoves, writeMoves } from '../../rules/lurd'
import { walkTo } from '../../rules/routes'
import { shorten } from '../../solver'
import { boxTracks, keyAfter } from '../positions'
import type { Allowance } from './allowance'
import { stepsBetween, type MoveNode, type MoveTree } from './move-tree'
import { withShortestWalks } from './walks'

/** The shortener is given stretches of these many stops, each overlapping the last by half. */
const WINDOWS = [4, 8, 16, 32]
/** The windows of one size get this share of the work, and each of them gets no less than `MIN_WORK`. */
const [WORK_SHARE, MIN_WORK] = [0.15, 20_000]

/** A shortcut is a shorter way between two stops, which it names by their indexes. */
export interface Shortcut {
  readonly start: number
  readonly end: number
  readonly steps: readonly Step[]
  readonly saved: number
}

/** Returns a line's stops: its first node, and each node at which an input ended with a box newly moved. */
export function stopsOn(line: readonly MoveNode[]): MoveNode[] {
  const stops = line.slice(0, 1)
  for (const node of line) if (node.visits.length > 0 && node.key !== stops.at(-1)!.key) stops.push(node)
  return stops
}

/** Returns a small level whose solution is these steps. The boxes that they leave alone are walls in it. */
function levelOf(board: Board, position: Position, steps: readonly Step[]): Board {
  const tracks = boxTracks(steps)
  const boxes = tracks.map((track) => track[0]!)
  const ground = board.ground.map((each, square) => {
    if (position.boxes[square]) return 'wall'
    return isOpen(board, square) ? 'floor' : each
  })
  for (const box of boxes) ground[box] = 'floor'
  for (const track of tracks) ground[track.at(-1)!] = 'goal'
  return { ...board, ground, boxes, keeper: position.keeper }
}

/** Finds shorter ways between the stops of a line. They may overlap. */
export class ShortcutSearch {
  readonly #tree: MoveTree
  readonly stops: readonly MoveNode[]
  readonly #work: Allowance
  readonly found: Shortcut[] = []
  /** The search ran out of work at this stop. */
  gaveUpAt?: MoveNode
  /** The walks between this many of the first stops have been checked. */
  checkedStops = 1

  constructor(tree: MoveTree, stops: readonly MoveNode[], work: Allowance) {
    this.#tree = tree
    this.stops = stops
    this.#work = work
  }

  /** A line that wins is also compared with a `solution` of the whole level. */
  run(solution?: readonly Step[]): void {
    const { length } = this.stops
    const seen = new Map<number, readonly [first: number, last: number]>()
    for (const [index, { key }] of this.stops.slice(0, -1).entries()) {
      const earlier = seen.get(key) ?? []
      for (const start of new Set([index, ...earlier])) this.#leaveOut(start, index)
      seen.set(key, [earlier[0] ?? index, index])
      if (!this.gaveUpAt) this.checkedStops++
    }
    if (solution) this.#compare(0, length - 1, sokoban.start(this.#tree.board), solution)
    for (const size of WINDOWS) {
      // The windows share the work out, so that the end of a long line is searched as well as its start.
      const work = Math.max(MIN_WORK, (WORK_SHARE * this.#work.total * size) / (2 * length))
      const lastStart = Math.max(size === WINDOWS[0] ? 0 : -1, length - 2 - size / 2)
      for (let start = 0; start <= lastStart; start += size / 2)
        this.#shorten(start, Math.min(start + size, length - 1), work)
    }
  }

  #positionAt(stop: number): Position | undefined {
    if (this.#work.isSpent) this.gaveUpAt ??= this.stops[stop]
    if (this.#work.isSpent) return undefined
    this.#work.spend(10 * this.#tree.board.ground.length)
    return this.#tree.positionAt(this.stops[stop]!)
  }

  /** Tries going from one stop straight to the push that followed another, which has the same boxes. */
  #leaveOut(start: number, again: number): void {
    const position = this.#positionAt(start)
    const rest = stepsBetween(this.stops[again]!, this.stops[again + 1]!)
    const steps = position && withShortestWalks(this.#tree.board, position, rest)
    if (steps) this.#compare(start, again + 1, position, steps)
  }

  #shorten(start: number, end: number, work: number): void {
    const position = end > start ? this.#positionAt(start) : undefined
    if (!position) return
    const { board } = this.#tree
    const played = stepsBetween(this.stops[start]!, this.stops[end]!)
    const moves = this.#work.search(
      (budget) => shorten(levelOf(board, position, played), writeMoves(played), budget),
      work,
    )
    if (moves && moves.length < played.length)
      this.#compare(start, end, position, simulateMoves(board, position, moves).steps)
  }

  /** Cuts another way wherever it meets the player's line, and keeps the pieces that are shorter. */
  #compare(first: number, last: number, from: Position, steps: readonly Step[]): void {
    const { board } = this.#tree
    const stops = this.stops
    this.#work.spend(steps.length * (last - first))
    const position = positionAfter(from)
    let [start, key, piece] = [first, stops[first]!.key, [] as Step[]]
    for (const step of steps) {
      sokoban.play(position, step)
      piece.push(step)
      if (!step.push) continue
      key = keyAfter(key, step)
      let end = start + 1
      while (end <= last && stops[end]!.key !== key) end++
      if (end > last) continue
      const keeper = stops[end]!.step!.to
      // The keeper must end where the player did, or the walk saved here would only be made later.
      const walk = sokoban.isSolved(board, position) ? [] : walkTo(board, position, keeper)
      if (!walk || (walk.length > 0 && step !== steps.at(-1))) continue
      const saved = stops[end]!.depth - stops[start]!.depth - piece.length - walk.length
      if (saved > 0) this.found.push({ start, end, steps: piece, saved })
      start = end
      piece = []
    }
  }
}
