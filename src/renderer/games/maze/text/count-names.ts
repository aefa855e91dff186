import { range } from '#engine/rules/numbers'

/** Builds a label for each value of an option that counts from 1, for its stepper and for the Records screen. */
export const countNames = (max: number, name: (count: number) => string): Record<number, string> =>
  Object.fromEntries(range(1, max).map((count) => [count, name(count)]))
