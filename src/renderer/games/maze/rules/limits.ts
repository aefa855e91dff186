/** Along one side of a generated maze. */
export const [FEWEST_CELLS, MOST_CELLS] = [2, 200]
