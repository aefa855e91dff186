/** Handling sets how the game responds and looks. Times are in milliseconds, and switches are 0 or 1. */
export const HANDLING = {
  /** While `custom` is off, the next six settings are ignored and the level sets the timing. */
  custom: { min: 0, max: 1, initial: 0 },
  das: { min: 0, max: 300, initial: 133 },
  arr: { min: 0, max: 100, initial: 10 },
  softDrop: { min: 0, max: 100, initial: 20 },
  dasCut: { min: 0, max: 200, initial: 0 },
  dropGuard: { min: 0, max: 300, initial: 0 },
  buffer: { min: 0, max: 1, initial: 0 },
  previews: { min: 0, max: 5, initial: 5 },
  ghost: { min: 0, max: 1, initial: 1 },
  grid: { min: 0, max: 1, initial: 1 },
}

export type Handling = Readonly<Record<keyof typeof HANDLING, number>>

/** Handling enters a run's log as a `handling` input, whose arguments are in this order. */
const HANDLING_NAMES = Object.keys(HANDLING) as (keyof Handling)[]

/** Reads the arguments of a `handling` input. One that is missing or out of range gets its default. */
export function handlingOf(args: readonly (number | undefined)[]): Handling {
  const entries = HANDLING_NAMES.map((name, index) => {
    const { min, max, initial } = HANDLING[name]
    const value = args[index] ?? NaN
    return [name, Number.isInteger(value) && value >= min && value <= max ? value : initial]
  })
  return Object.fromEntries(entries) as Handling
}

/** Returns the arguments of the `handling` input that applies these preferences, or nothing if they apply already. */
export function handlingChange(now: Handling, wanted: Readonly<Record<string, number>>): number[] | undefined {
  const args = HANDLING_NAMES.map((name) => wanted[name] ?? now[name])
  return HANDLING_NAMES.some((name, index) => args[index] !== now[name]) ? args : undefined
}
