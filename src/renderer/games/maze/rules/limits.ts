/** These limits apply to each side of a generated maze. */
export const [MIN_CELLS, MAX_CELLS] = [2, 200]
