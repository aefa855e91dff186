// The generator searches a large maze dozens of times. These searches cross bare floor by themselves, and ask the real
// rules about every other move. They are for mazes that have no hunter.
import { isBridge, isSolid, offsetsOf, type Layout } from '../rules/maze'
import { move } from '../rules/moves'
import { nodeCount, nodeOf, squareOf, startNode } from '../rules/nodes'
import { isWon } from '../rules/search'

const [SOLID, BARE, BRIDGE, OTHER] = [0, 1, 2, 3]
/** This has the kind of square for each mark's character code. */
const KINDS = Uint8Array.from({ length: 128 }, (_, code) => {
  const mark = String.fromCharCode(code)
  if (isSolid(mark)) return SOLID
  if (isBridge(mark)) return BRIDGE
  return mark === ' ' ? BARE : OTHER
})
const FLAG_COUNT = nodeOf(1, 0)
const [BLOCKED, ASK_THE_RULES] = [-1, -2]

const kindsByLayout = new WeakMap<Layout, Uint8Array>()

function kindsOf(layout: Layout): Uint8Array {
  const known = kindsByLayout.get(layout)
  if (known) return known
  const { width, height, tiles } = layout
  // Every mark is one byte.
  const kinds = new TextEncoder().encode(tiles)
  kindsByLayout.set(layout, kinds)
  for (let square = 0; square < kinds.length; square++) kinds[square] = KINDS[kinds[square]!]!
  // A step from the border could leave the grid, so the rules decide it.
  const border = (square: number): void => void (kinds[square] &&= OTHER)
  for (let x = 0; x < width; x++) [x, kinds.length - 1 - x].forEach(border)
  for (let y = 0; y < height; y++) [y * width, (y + 1) * width - 1].forEach(border)
  return kinds
}

/** Returns the bare square that a move from a bare square ends on. Such a move can always be walked back. */
function bareMove(kinds: Uint8Array, square: number, step: number): number {
  const kind = kinds[square + step]
  if (kind === SOLID) return BLOCKED
  if (kind === BARE) return square + step
  return kind === BRIDGE && kinds[square + 2 * step] === BARE ? square + 2 * step : ASK_THE_RULES
}

/** Returns those of the squares that have only one open side. */
export function keepDeadEnds(layout: Layout, squares: readonly number[]): number[] {
  const [kinds, { width }] = [kindsOf(layout), layout]
  const openAt = (square: number): number => Number(kinds[square] !== SOLID)
  return squares.filter((at) => openAt(at - width) + openAt(at + 1) + openAt(at + width) + openAt(at - 1) === 1)
}

/** Holds the memory for searching the mazes of one size, so that each search need not ask for its own. */
export class FastSearch {
  readonly #nodes: Int32Array
  readonly #cameFrom: Int32Array
  /** Each square has a bit for each state of the keys and the switch in which it has been reached. */
  readonly #seen: Uint16Array
  /** This is 1 for each square that has a mark or is beside one. */
  readonly #isNearMark: Uint8Array

  constructor(layout: Layout) {
    this.#nodes = new Int32Array(nodeCount(layout))
    this.#cameFrom = new Int32Array(nodeCount(layout))
    this.#seen = new Uint16Array(layout.tiles.length)
    this.#isNearMark = new Uint8Array(layout.tiles.length)
  }

  /** Returns the same nodes as `solution`. */
  route(layout: Layout): number[] {
    const route: number[] = []
    const last = this.#search(layout, true) - 1
    if (!isWon(layout, this.#nodes[last]!)) return route
    for (let index = last; index !== -1; index = this.#cameFrom[index]!) route.push(this.#nodes[index]!)
    return route.reverse()
  }

  /** Returns the bare squares that can be reached and are not `skipped`, in the order in which `explore` reaches them. */
  bareSquares(layout: Layout, skipped: readonly number[]): number[] {
    const [count, nodes, kinds] = [this.#search(layout, false), this.#nodes, kindsOf(layout)]
    const isTaken = this.#seen.fill(0)
    for (const square of skipped) isTaken[square] = 1
    const squares: number[] = []
    for (let index = 0; index < count; index++) {
      const square = squareOf(nodes[index]!)
      if (isTaken[square]!++ === 0 && kinds[square] === BARE) squares.push(square)
    }
    return squares
  }

  /** A solid square counts as seen in every state, so a step toward it needs no test of its own. */
  #prepare(kinds: Uint8Array, width: number): void {
    const [seen, isNearMark] = [this.#seen, this.#isNearMark.fill(0)]
    for (let square = 0; square < kinds.length; square++) {
      seen[square] = 0xffff * Number(kinds[square] === SOLID)
      if (kinds[square]! <= BARE) continue
      isNearMark[square - 1] = isNearMark[square] = isNearMark[square + 1] = 1
      isNearMark[square - width] = isNearMark[square + width] = 1
    }
  }

  /** Lists the nodes breadth first, and returns how many there are, up to the first that has won if it `stopsAtWin`. */
  #search(layout: Layout, stopsAtWin: boolean): number {
    const [nodes, cameFrom, seen, isNearMark] = [this.#nodes, this.#cameFrom, this.#seen, this.#isNearMark]
    const [kinds, steps] = [kindsOf(layout), Int32Array.from(offsetsOf(layout))]
    this.#prepare(kinds, layout.width)
    nodes[0] = startNode(layout)
    cameFrom[0] = -1
    seen[layout.start] = 1
    let count = 1
    for (let index = 0; index < count; index++) {
      const node = nodes[index]!
      const square = squareOf(node)
      if (!isNearMark[square]) {
        // A processor cannot predict where the walls are, so each neighbour is written down and only a new one counted.
        const flags = node & (FLAG_COUNT - 1)
        for (let direction = 0; direction < 4; direction++) {
          const target = square + steps[direction]!
          nodes[count] = target * FLAG_COUNT + flags
          cameFrom[count] = index
          count += (~seen[target]! >> flags) & 1
          seen[target]! |= 1 << flags
        }
        continue
      }
      const isBare = kinds[square] === BARE
      if (!isBare && isWon(layout, node)) {
        if (stopsAtWin) return index + 1
        continue
      }
      for (let direction = 0; direction < 4; direction++) {
        const target = isBare ? bareMove(kinds, square, steps[direction]!) : ASK_THE_RULES
        if (target === BLOCKED) continue
        const next = target === ASK_THE_RULES ? move(layout, node, direction) : node + (target - square) * FLAG_COUNT
        const bit = 1 << (next & (FLAG_COUNT - 1))
        if (next === BLOCKED || seen[squareOf(next)]! & bit) continue
        seen[squareOf(next)]! |= bit
        cameFrom[count] = index
        nodes[count++] = next
      }
    }
    return count
  }
}

/** Returns the squares that bare floor and bridges join to a bare square, the nearest first, up to `limit` of them. */
export function bareRegion(layout: Layout, first: number, limit = Infinity): number[] {
  const { tiles } = layout
  const [region, seen, steps] = [[first], new Uint8Array(tiles.length), offsetsOf(layout)]
  seen[first] = 1
  for (let index = 0; index < region.length && region.length < limit; index++) {
    for (const step of steps) {
      const next = region[index]! + (isBridge(tiles[region[index]! + step]) ? 2 * step : step)
      if (tiles[next] === ' ' && seen[next]!++ === 0) region.push(next)
    }
  }
  return region
}

/** Agrees with `isTrapFree`. The fox can go anywhere in a region of bare floor, so each region counts as one square. */
export function hasNoTrap(layout: Layout): boolean {
  const [kinds, steps] = [kindsOf(layout), offsetsOf(layout)]
  /** A region is known by its leader, which is the first of its squares to be reached. */
  const leaders = new Int32Array(kinds.length).fill(-1)
  /** Each region's leader has the moves that may leave it, each as four times a square plus a direction. */
  const exits = new Map<number, number[]>()
  function leaderOf(first: number): number {
    if (leaders[first] !== -1) return leaders[first]!
    const found: number[] = []
    leaders[first] = first
    for (const stack = [first]; stack.length > 0;) {
      const square = stack.pop()!
      for (let direction = 0; direction < 4; direction++) {
        const next = kinds[square] === BARE ? bareMove(kinds, square, steps[direction]!) : ASK_THE_RULES
        if (next === ASK_THE_RULES) found.push(4 * square + direction)
        if (next < 0 || leaders[next] !== -1) continue
        leaders[next] = first
        stack.push(next)
      }
    }
    exits.set(first, found)
    return first
  }

  /** Each region that can be reached, in each state of the keys and the switch, lists those that lead into it. */
  const sources = new Map<number, number[]>([[nodeOf(leaderOf(layout.start), 0), []]])
  const winning = new Set<number>()
  for (const node of sources.keys()) {
    if (isWon(layout, node)) winning.add(node)
    for (const exit of winning.has(node) ? [] : exits.get(squareOf(node))!) {
      const next = move(layout, nodeOf(exit >> 2, 0) + (node % FLAG_COUNT), exit & 3)
      if (next === BLOCKED) continue
      const target = nodeOf(leaderOf(squareOf(next)), 0) + (next % FLAG_COUNT)
      if (!sources.has(target)) sources.set(target, [])
      sources.get(target)!.push(node)
    }
  }
  for (const node of winning) for (const source of sources.get(node)!) winning.add(source)
  return winning.size === sources.size
}
