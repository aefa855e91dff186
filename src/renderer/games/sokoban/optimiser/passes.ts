import type { StrayRange } from './layout-filter'

/** A pass searches a solution stretch by stretch, each overlapping the last by half. */
export interface Pass {
  /** This many pushes make a stretch. */
  readonly length: number
  /** Without ranges the search is exact. */
  readonly ranges?: readonly StrayRange[]
  readonly maxNodes: number
  /** `SearchOptions` explains this. */
  readonly ignoresTies?: boolean
}

/** A stretch is only this long when it is the whole of a solution, or a part of an enormous one. */
const LONG = 2000

/** A range this wide lets a box stray to any square of an ordinary level. */
const ANYWHERE = 999

/** Each round lists its vicinity searches. Each has a stretch's length, and a range for each box that may stray. */
const VICINITIES: readonly (readonly (readonly [length: number, ...ranges: StrayRange[]])[])[] = [
  [
    [LONG, 8],
    [LONG, 'route'],
    [LONG, ANYWHERE],
    [40, 'route', 'route'],
  ],
  [
    [40, 12, 6],
    [LONG, 'route', 'route'],
    [24, 'route', 'route', 'route'],
  ],
  [
    [LONG, 20, 10],
    [60, ANYWHERE, 12],
    [60, 'route', 'route', 'route'],
    [30, 10, 6, 4],
  ],
  [
    [LONG, ANYWHERE, 10],
    [120, ANYWHERE, ANYWHERE],
    [120, 'route', 'route', 'route'],
    [60, 20, 10, 5],
    [40, 'route', 'route', 'route', 'route'],
  ],
  [
    [LONG, ANYWHERE, ANYWHERE],
    [LONG, 10, 10, 5],
    [40, ANYWHERE, 20, 10],
    [30, 10, 6, 4, 4],
  ],
]

/** Returns every pass, the cheapest first. Each round allows four times the nodes of the last, up to `maxNodes`. */
export function passesWithin(maxNodes: number): Pass[] {
  return VICINITIES.flatMap((vicinities, round) => {
    const nodes = (base: number): number => Math.min(maxNodes, base * 4 ** round)
    const whole = { length: Infinity, maxNodes: nodes(20_000) }
    return [
      ...vicinities.map(([length, ...ranges]) => ({
        length,
        ranges,
        maxNodes: nodes(length === LONG ? 200_000 : 20_000),
      })),
      { length: 16 + 12 * round, maxNodes: nodes(3000) },
      { ...whole, ignoresTies: true },
      whole,
    ]
  })
}
