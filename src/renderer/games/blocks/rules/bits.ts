// The searches hold rows and columns as the bits of small integers.

/** Returns the index of the lowest bit that is set. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits)

/** Shifts toward the high bits, or toward the low bits if `by` is negative. */
export const shiftBits = (bits: number, by: number): number => (by < 0 ? bits >> -by : bits << by)

export function bitCount(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24
}
