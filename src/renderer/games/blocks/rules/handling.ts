/** How the player likes the game to answer and to look. Times are in milliseconds, and switches are 0 or 1. */
export const HANDLING = {
  /** While it is off, the six that follow are left to the level. */
  custom: { least: 0, most: 1, initial: 0 },
  das: { least: 0, most: 300, initial: 133 },
  arr: { least: 0, most: 100, initial: 10 },
  softDrop: { least: 0, most: 100, initial: 20 },
  dasCut: { least: 0, most: 200, initial: 0 },
  dropGuard: { least: 0, most: 300, initial: 0 },
  buffer: { least: 0, most: 1, initial: 0 },
  previews: { least: 0, most: 5, initial: 5 },
  ghost: { least: 0, most: 1, initial: 1 },
  grid: { least: 0, most: 1, initial: 1 },
}

export type Handling = Readonly<Record<keyof typeof HANDLING, number>>

/** The order of the amounts of a `handling` input, which is how it enters a run's record. */
const HANDLING_NAMES = Object.keys(HANDLING) as (keyof Handling)[]

/** An amount that is missing or out of range gets its default. */
export function handlingOf(amounts: readonly (number | undefined)[]): Handling {
  const entries = HANDLING_NAMES.map((name, index) => {
    const { least, most, initial } = HANDLING[name]
    const amount = amounts[index] ?? NaN
    return [name, Number.isInteger(amount) && amount >= least && amount <= most ? amount : initial]
  })
  return Object.fromEntries(entries) as Handling
}

/** The amounts that make these preferences a run's handling, unless it has them already. */
export function handlingChange(now: Handling, wanted: Readonly<Record<string, number>>): number[] | undefined {
  const amounts = HANDLING_NAMES.map((name) => wanted[name] ?? now[name])
  return HANDLING_NAMES.some((name, index) => amounts[index] !== now[name]) ? amounts : undefined
}
