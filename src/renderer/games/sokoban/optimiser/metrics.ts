export type Measure = 'moves' | 'pushes'

export const METRICS = ['moves', 'pushes', 'boxLines', 'boxChanges'] as const

export type Metrics = Readonly<Record<(typeof METRICS)[number], number>>

/** Squares are numbered on a grid that is wider than any board, so measuring needs no board. */
const OFFSETS: Readonly<Record<string, number>> = { l: -1, r: 1, u: -1000, d: 1000 }

/**
 * Measures LURD whose capitals are right. A box line is an unbroken run of pushes in one direction. A box change is a
 * push of another box than the last one pushed, and the first push is one.
 */
export function metricsOf(moves: string): Metrics {
  let [pushes, boxLines, boxChanges] = [0, 0, 0]
  let keeper = 0
  let lastBox: number | undefined
  let lastLetter = ''
  for (const letter of moves) {
    const offset = OFFSETS[letter.toLowerCase()] ?? 0
    keeper += offset
    const isPush = letter !== letter.toLowerCase()
    if (isPush) {
      pushes++
      if (letter !== lastLetter) boxLines++
      if (keeper !== lastBox) boxChanges++
      lastBox = keeper + offset
    }
    lastLetter = letter
  }
  return { moves: moves.length, pushes, boxLines, boxChanges }
}

/** Orders solutions by one metric, and equals by the others in turn. */
export const bestFirstBy =
  (metric: keyof Metrics) =>
  (a: Metrics, b: Metrics): number =>
    [metric, ...METRICS].map((each) => a[each] - b[each]).find(Boolean) ?? 0

/** Returns the best of some LURD lists, or the first of those that are equal. */
export const bestOf = (solutions: readonly string[], measure: Measure): string | undefined =>
  solutions
    .map((moves) => ({ moves, metrics: metricsOf(moves) }))
    .sort((a, b) => bestFirstBy(measure)(a.metrics, b.metrics))[0]?.moves
