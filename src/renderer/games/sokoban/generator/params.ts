export interface GeneratorParams {
  readonly boxes: readonly number[]
  /** A room starts with about this many squares of floor. */
  readonly area: number
  readonly maxPushes: number
  /** The generator may visit this many positions in all. */
  readonly work: number
}

/** Endless mode has one entry here for each of its three difficulties. */
export const ENDLESS_PARAMS: readonly GeneratorParams[] = [
  { boxes: [2, 3], area: 28, maxPushes: 13, work: 40_000 },
  { boxes: [3, 3, 4], area: 30, maxPushes: 24, work: 300_000 },
  { boxes: [4], area: 30, maxPushes: 70, work: 1_200_000 },
]
