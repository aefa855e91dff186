/** Hashes a whole number to a signed 32-bit one. The solver's order of search depends on these exact values. */
export function scramble(number: number): number {
  const once = Math.imul(number + 1, 0x9e3779b1)
  const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b)
  const thrice = Math.imul(twice ^ (twice >>> 13), 0xc2b2ae35)
  return thrice ^ (thrice >>> 16)
}
