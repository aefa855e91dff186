import type { Collection, Level } from '../files/collection'

/** Bare files number their levels, which says less than any name. */
const isName = (title: string): boolean => !/^(level)?[\s#\d.]*$/i.test(title)

const mergeLevel = (earlier: Level, later: Level): Level => ({
  ...later,
  title: isName(earlier.title) && !isName(later.title) ? earlier.title : later.title || earlier.title,
  author: later.author || earlier.author,
  notes: later.notes || earlier.notes,
  solutions: [...new Set([...later.solutions, ...earlier.solutions])],
})

/** Merges two copies of the same boards. The later one wins, and what it leaves out is kept from the earlier. */
export const merge = (earlier: Collection, later: Collection): Collection => ({
  title: later.title || earlier.title,
  author: later.author || earlier.author,
  notes: later.notes || earlier.notes,
  levels: later.levels.map((level, index) => mergeLevel(earlier.levels[index] ?? level, level)),
})
