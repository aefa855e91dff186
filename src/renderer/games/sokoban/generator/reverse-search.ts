import type { Room } from './room'

/** Describes a level's starting position, with the fewest pushes that solve it. */
export interface StartPosition {
  readonly boxes: readonly number[]
  readonly keeper: number
  /** Each push is `4 * the box's square + direction`. */
  readonly pushes: readonly number[]
  readonly score: number
  /** The search visited this many positions. */
  readonly work: number
}

const MAX_POSITIONS = 1 << 17
const SLOTS = 2 * MAX_POSITIONS

// These columns hold the positions. The boxes and the keeper's region are sets of squares, of two words each.
const newColumn = (): Int32Array => new Int32Array(MAX_POSITIONS)
const [boxesLow, boxesHigh] = [newColumn(), newColumn()]
const [regionLow, regionHigh] = [newColumn(), newColumn()]
const parent = newColumn()
/** The pull that led to a position is `4 * where the box came to + direction`. */
const pull = newColumn()
/** The depth counts the pulls that lead to a position, and the effort weighs their changes of box and of direction. */
const [depth, effort] = [newColumn(), newColumn()]
/** This hash table uses open addressing, and a slot holds a position's number plus one. */
const table = new Int32Array(SLOTS)

const has = (low: number, high: number, square: number): boolean =>
  square >= 0 && (((square < 32 ? low : high) >>> square) & 1) === 1
const wordOf = (squares: Iterable<number>, word: number): number =>
  [...squares].reduce((bits, square) => (square >> 5 === word ? bits | (1 << square) : bits), 0)

/** Returns the effort of a pull after the `last` one. Changing box costs most, and going straight on costs nothing. */
function effortOf(last: number, box: number, way: number): number {
  if (last >> 2 !== box) return 3
  return (last & 3) === way ? 0 : 1
}

/** Returns the fewest pulls that take a lone box from a goal to each square. */
function pullDistances({ frame: { next }, floor, goals }: Room): Int8Array {
  const distances = new Int8Array(64)
  const reached = new Set(goals)
  for (const square of reached) {
    for (let way = 0; way < 4; way++) {
      const to = next[4 * square + way]!
      if (reached.has(to) || !floor.has(to) || !floor.has(next[4 * to + way]!)) continue
      reached.add(to)
      distances[to] = distances[square]! + 1
    }
  }
  return distances
}

/**
 * Pulls the boxes off their goals in every way, breadth first, and picks the most interesting position on the way: one
 * whose shortest solution keeps changing box and direction, and is far longer than the boxes' distances explain.
 */
export function reverseSearch(
  room: Room,
  limits: { readonly work: number; readonly pushes: number; readonly onGoals?: number },
): StartPosition | undefined {
  const { frame, floor, goals } = room
  const { width, half, next } = frame
  const [floorLow, floorHigh] = [wordOf(floor, 0), wordOf(floor, 1)]
  const column = wordOf(
    Array.from({ length: half }, (_, row) => row * width),
    0,
  )
  const [notLeft, notRight, seam, row] = [~column, ~(column << (width - 1)), (half - 1) * width, (1 << width) - 1]
  const distances = pullDistances(room)
  const max = Math.min(limits.work, MAX_POSITIONS - 64)
  let count = 0
  table.fill(0)

  /** Stores a position, unless it is known by a simpler way. `from` is its parent, and `how` is the pull from there. */
  function add(low: number, high: number, keeper: number, from: number, how: number, cost: number): void {
    const [freeLow, freeHigh] = [floorLow & ~low, floorHigh & ~high]
    // The keeper's region, in the words `a` and `b`, grows in all four directions at once until it stops changing.
    let a = keeper < 32 ? 1 << keeper : 0
    let b = keeper < 32 ? 0 : 1 << keeper
    for (let lastA = 0, lastB = 0; a !== lastA || b !== lastB;) {
      lastA = a
      lastB = b
      a =
        (a | ((a << 1) & notLeft) | ((a >>> 1) & notRight) | (a << width) | (a >>> width) | ((b & row) << seam)) &
        freeLow
      b = (b | ((b << 1) & notLeft) | ((b >>> 1) & notRight) | (b << width) | (b >>> width) | (a >>> seam)) & freeHigh
    }
    let slot = Math.imul(Math.imul(low ^ (a << 1), 0x9e3779b1) ^ Math.imul(high + b, 0x85ebca6b), 0xc2b2ae35) >>> 14
    let at = table[slot]! - 1
    while (at !== -1 && (boxesLow[at] !== low || boxesHigh[at] !== high || regionLow[at] !== a || regionHigh[at] !== b))
      at = table[(slot = (slot + 1) % SLOTS)]! - 1
    const pulls = from === -1 ? 0 : depth[from]! + 1
    // Of the shortest solutions the simplest one counts, because a level is only as hard as its easiest solution.
    if (at !== -1 && (depth[at] !== pulls || effort[at]! <= cost)) return
    if (at === -1) table[slot] = (at = count++) + 1
    boxesLow[at] = low
    boxesHigh[at] = high
    regionLow[at] = a
    regionHigh[at] = b
    parent[at] = from
    pull[at] = how
    depth[at] = pulls
    effort[at] = cost
  }

  for (const square of floor) if (!goals.includes(square)) add(wordOf(goals, 0), wordOf(goals, 1), square, -1, -4, 0)
  let best = { at: -1, score: 0 }
  for (let at = 0; at < count; at++) {
    const low = boxesLow[at]!
    const high = boxesHigh[at]!
    let [explained, onGoals] = [0, 0]
    for (let word = 0; word < 2; word++) {
      for (let bits = word ? high : low; bits !== 0; bits &= bits - 1) {
        const box = 32 * word + 31 - Math.clz32(bits & -bits)
        // A box that starts on a goal looks done, and makes a level seem smaller.
        explained += distances[box] || 3
        if (distances[box] === 0) onGoals++
        for (let way = 0; way < 4 && count < max && depth[at]! < limits.pushes; way++) {
          const to = next[4 * box + way]!
          const keeper = has(regionLow[at]!, regionHigh[at]!, to) ? next[4 * to + way]! : -1
          if (!has(floorLow & ~low, floorHigh & ~high, keeper)) continue
          const cost = effort[at]! + effortOf(pull[at]!, box, way)
          add(
            low ^ (word ? 0 : 1 << box) ^ (to < 32 ? 1 << to : 0),
            high ^ (word ? 1 << box : 0) ^ (to < 32 ? 0 : 1 << to),
            keeper,
            at,
            4 * to + way,
            cost,
          )
        }
      }
    }
    const score = 2 * effort[at]! + 2 * depth[at]! - explained
    const isWanted = !limits.onGoals || onGoals === limits.onGoals
    if (isWanted && score > best.score) best = { at, score }
  }
  if (best.at === -1) return undefined

  const pushes: number[] = []
  for (let at = best.at; parent[at] !== -1; at = parent[at]!) pushes.push(pull[at]! ^ 2)
  const region = frame.squares.filter((square) => has(regionLow[best.at]!, regionHigh[best.at]!, square))
  const plain = region.filter((square) => !goals.includes(square))
  const boxes = frame.squares.filter((square) => has(boxesLow[best.at]!, boxesHigh[best.at]!, square))
  // Unused floor makes a level look larger and play no better, so it lowers the score.
  return {
    boxes,
    keeper: plain[plain.length >> 1] ?? region[0]!,
    pushes,
    score: best.score - floor.size / 2,
    work: count,
  }
}
