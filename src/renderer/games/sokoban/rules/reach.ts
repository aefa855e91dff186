import { DIRECTIONS, distancesFrom, shortestWay, type Direction } from '#engine/rules/grid'
import { isOpen, offsetsOf, type Board } from './board'
import { letterOf, readMoves, writeWalk } from './lurd'
import type { Motion, Placement } from './routes'

/**
 * Numbers the biconnected block of each link, at `4 * square + direction`. The keeper can get round a box from one side
 * to another just when those two links share a block, so one pass over the floor answers for every square.
 */
function blocksOfLinks(
  offsets: readonly number[],
  size: number,
  root: number,
  isFree: (square: number) => boolean,
): Int32Array {
  const [order, low, next] = [new Int32Array(size), new Int32Array(size), new Uint8Array(size)]
  const blocks = new Int32Array(4 * size)
  const [path, links] = [[] as number[], [] as number[]]
  let [visits, count] = [0, 0]
  function enter(square: number): void {
    visits++
    order[square] = visits
    low[square] = visits
    path.push(square)
  }
  enter(root)
  while (path.length > 0) {
    const [square, parent] = [path.at(-1)!, path.at(-2)]
    if (next[square]! < 4) {
      const way = next[square]!++
      const other = square + offsets[way]!
      if (!isFree(other) || other === parent || order[other]! > order[square]!) continue
      links.push(4 * square + way)
      if (order[other]) low[square] = Math.min(low[square]!, order[other])
      else enter(other)
      continue
    }
    path.pop()
    if (parent === undefined) break
    low[parent] = Math.min(low[parent]!, low[square]!)
    if (low[square]! < order[parent]!) continue
    count++
    for (let link = -1; link !== 4 * parent + next[parent]! - 1;) {
      link = links.pop()!
      const reverse = 4 * ((link >> 2) + offsets[link & 3]!) + ((link + 2) & 3)
      blocks[link] = count
      blocks[reverse] = count
    }
  }
  return blocks
}

/** A box's reach is where the keeper can take it without moving any other box. */
export interface Reach {
  /** The box can be taken to each of these squares, with the other boxes left where they are. */
  readonly squares: ReadonlySet<number>
  /** Returns the keeper's moves that take the box to the square in the fewest pushes or pulls, in LURD notation. */
  movesTo(square: number): string | undefined
  /** Returns the directions of those moves. */
  wayTo(square: number): Direction[] | undefined
}

/** Finds every square that one box can be taken to. Directions are indexes into `DIRECTIONS`, so `^ 2` reverses one. */
export function reachOf(board: Board, { keeper, boxes }: Placement, box: number, motion: Motion = 'push'): Reach {
  const offsets = offsetsOf(board)
  const isFree = (square: number): boolean => isOpen(board, square) && (square === box || !boxes[square])
  const blocks = blocksOfLinks(offsets, boxes.length, box, isFree)
  const walked = distancesFrom(board, keeper, (square) => square !== box && isFree(square))
  // The keeper stands behind a box to push it, and ahead of it to pull it.
  const sideFor = (way: number): number => (motion === 'push' ? way ^ 2 : way)
  const standFor = (square: number, way: number): number => square + offsets[sideFor(way)]!

  // A shift is one push or pull. It is `4 * the square that it ends on + its direction`.
  const before = new Map<number, number>()
  const firstInto = new Map<number, number>()
  const queue: number[] = []
  function shift(from: number, way: number, previous: number): void {
    const to = from + offsets[way]!
    if (!isFree(to) || !isFree(standFor(to, way)) || before.has(4 * to + way)) return
    before.set(4 * to + way, previous)
    if (to !== box && !firstInto.has(to)) firstInto.set(to, 4 * to + way)
    queue.push(4 * to + way)
  }
  const walkFor = (way: number): number => walked[standFor(box, way)]!
  for (const way of [0, 1, 2, 3].filter((each) => walkFor(each) !== -1).sort((a, b) => walkFor(a) - walkFor(b)))
    shift(box, way, -1)
  for (const last of queue) {
    const square = last >> 2
    const block = blocks[4 * square + sideFor(last & 3)]
    // Going straight on is tried first, since a turn costs steps.
    for (const way of [last & 3, (last + 1) & 3, (last + 3) & 3, (last + 2) & 3])
      if (blocks[4 * square + sideFor(way)] === block) shift(square, way, last)
  }

  function movesTo(square: number): string | undefined {
    const shifts: number[] = []
    for (let each = firstInto.get(square) ?? -1; each !== -1; each = before.get(each)!) shifts.push(each)
    if (shifts.length === 0) return undefined
    let [keeperAt, moves] = [keeper, '']
    for (const each of shifts.reverse()) {
      const [to, way] = [each >> 2, each & 3]
      const from = to - offsets[way]!
      const walk = shortestWay(board, keeperAt, standFor(from, way), (other) => other !== from && isFree(other))!
      moves += writeWalk(walk) + letterOf(DIRECTIONS[way]!, true)
      keeperAt = standFor(to, way)
    }
    return moves
  }
  function wayTo(square: number): Direction[] | undefined {
    const moves = movesTo(square)
    return moves === undefined ? undefined : readMoves(moves)
  }
  return { squares: new Set(firstInto.keys()), movesTo, wayTo }
}
