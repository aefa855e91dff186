/** Returns the numbers from `min` to `max`, both included. */
export const range = (min: number, max: number, step = 1): number[] =>
  Array.from({ length: (max - min) / step + 1 }, (_, index) => min + index * step)

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max)
