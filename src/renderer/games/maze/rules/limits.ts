// Home needs these limits for the modes' options, so they stand apart from the rules.

/** A generated maze has this many cells on each side. */
export const [MIN_CELLS, MAX_CELLS] = [2, 200]
/** At most this percentage of a generated maze's inner walls is opened to make loops. */
export const MAX_LOOPS = 50

/** These bound the options of a time attack for two. */
export const MAX_MINUTES = 3
export const MAX_HEAD_START = 12
/** A player's mazes have this percentage of the full side. */
export const FULL_SIZE = 100
export const MIN_SIZE = 40
export const SIZE_STEP = 5
