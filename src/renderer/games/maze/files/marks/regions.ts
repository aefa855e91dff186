import type { Size } from '#engine/rules/grid'

/** Numbers each open square by the region that steps join it to. A square that is not open has -1. */
export function regionsOf({ width, height }: Size, isOpen: (square: number) => boolean): Int32Array {
  const regions = new Int32Array(width * height).fill(-1)
  for (let first = 0; first < regions.length; first++) {
    const pending = [first]
    for (let square = pending.pop(); square !== undefined; square = pending.pop()) {
      if (regions[square] !== -1 || !isOpen(square)) continue
      regions[square] = first
      pending.push(square - width, square + width)
      if (square % width > 0) pending.push(square - 1)
      if (square % width < width - 1) pending.push(square + 1)
    }
  }
  return regions
}
