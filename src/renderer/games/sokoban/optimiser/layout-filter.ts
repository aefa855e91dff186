import type { LevelGraph } from '../solver/core/level-graph'
import { DEAD } from './lower-bound'
import type { Stretch } from './stretch'

/** A box may stray to this many of the nearest squares, or to any square on its own route, which reorders pushes. */
export type StrayRange = number | 'route'

/** The filter takes up to 32 MB, which holds two layouts a word with about one false answer in a hundred. */
const MAX_WORDS = 1 << 23

function bitsOf(hash: number): number {
  const mixed = Math.imul(hash, 0x9e3779b1)
  return (1 << (mixed >>> 27)) | (1 << (mixed >>> 22)) | (1 << (mixed >>> 17))
}

/** A layout is where the boxes are. This is a Bloom filter of their hashes: a false answer only widens a search. */
export class LayoutFilter {
  readonly #words: Int32Array

  constructor(layouts: number) {
    this.#words = new Int32Array(Math.min(MAX_WORDS, 2 ** Math.ceil(Math.log2(layouts / 2 + 64))))
  }

  add(hash: number): void {
    this.#words[hash & (this.#words.length - 1)]! |= bitsOf(hash)
  }

  has(hash: number): boolean {
    const bits = bitsOf(hash)
    return (this.#words[hash & (this.#words.length - 1)]! & bits) === bits
  }
}

function squaresNear({ next, budget }: LevelGraph, nearest: Int32Array, from: number, count: number): number[] {
  const found = new Set([from])
  for (const square of found) {
    if (found.size > count) break
    for (let side = 0; side < 4; side++)
      if (nearest[next[4 * square + side]!] !== DEAD) found.add(next[4 * square + side]!)
  }
  budget.spend(10 * found.size)
  return [...found].slice(1, count + 1)
}

/**
 * Returns the layouts that differ from one of a stretch's by a box for each range, or by fewer. It returns nothing if
 * there are too many.
 */
export function layoutsNear(
  graph: LevelGraph,
  { start, pushes }: Stretch,
  nearest: Int32Array,
  ranges: readonly StrayRange[],
): LayoutFilter | undefined {
  const { keys, next, budget } = graph
  const boxes = [...start.boxes]
  const routes = boxes.map((square) => new Set([square]))
  const pushed = pushes.map(({ boxSide }) => {
    const box = boxes.indexOf(boxSide >> 2)
    routes[box]!.add((boxes[box] = next[boxSide ^ 2]!))
    return box
  })
  /** Returns what each place that a box may stray to does to a layout's hash. */
  const changesOf = (box: number, square: number, range: StrayRange): number[] =>
    (range === 'route' ? [...routes[box]!] : squaresNear(graph, nearest, square, range)).map(
      (to) => keys[square]! ^ keys[to]!,
    )
  const changes = ranges.map((range) => start.boxes.map((square, box) => changesOf(box, square, range)))

  // Boxes with equal ranges are taken in one order only.
  const repeats = (depth: number): number => depth - ranges.indexOf(ranges[depth]!) + 1
  const count = changes.reduce((product, each, depth) => (product * each.flat().length) / repeats(depth), pushes.length)
  if (count > 4 * MAX_WORDS) return undefined
  const filter = new LayoutFilter(count + pushes.length)
  const hasStrayed = new Uint8Array(boxes.length)

  function addAround(hash: number, depth: number, firstBox: number): void {
    for (let box = firstBox; box < boxes.length; box++) {
      if (hasStrayed[box]) continue
      hasStrayed[box] = 1
      budget.spend(changes[depth]![box]!.length)
      for (const change of changes[depth]![box]!) {
        filter.add(hash ^ change)
        if (depth + 1 < ranges.length)
          addAround(hash ^ change, depth + 1, ranges[depth + 1] === ranges[depth] ? box : 0)
      }
      hasStrayed[box] = 0
    }
  }

  let hash = start.boxes.reduce((sum, square) => sum ^ keys[square]!, 0)
  for (let at = 0; ; at++) {
    filter.add(hash)
    addAround(hash, 0, 0)
    if (at === pushes.length) return filter
    const [box, { boxSide }] = [pushed[at]!, pushes[at]!]
    hash ^= keys[boxSide >> 2]! ^ keys[next[boxSide ^ 2]!]!
    ranges.forEach((range, depth) => (changes[depth]![box] = changesOf(box, next[boxSide ^ 2]!, range)))
  }
}
