import { isName, type Collection, type Level } from '../files/collection'

const mergeLevel = (earlier: Level, later: Level): Level => ({
  ...later,
  title: isName(earlier.title) && !isName(later.title) ? earlier.title : later.title || earlier.title,
  author: later.author || earlier.author,
  notes: later.notes || earlier.notes,
  solutions: [...new Set([...later.solutions, ...earlier.solutions])],
  ...(earlier.solutionNames && { solutionNames: { ...earlier.solutionNames, ...later.solutionNames } }),
  ...(earlier.snapshots && { snapshots: [...new Set([...(later.snapshots ?? []), ...earlier.snapshots])] }),
})

/** A lone level gives its name to its collection, so a new name for the one is a new name for the other. */
function newName(earlier: Collection, { levels }: Collection): string {
  const title = levels.length === 1 ? levels[0]!.title : ''
  return isName(title) && title !== earlier.levels[0]?.title ? title : ''
}

/** Merges two copies of the same boards. The later one wins, and what it leaves out is kept from the earlier. */
export const merge = (earlier: Collection, later: Collection): Collection => ({
  title: later.title || newName(earlier, later) || earlier.title,
  author: later.author || earlier.author,
  notes: later.notes || earlier.notes,
  levels: later.levels.map((level, index) => mergeLevel(earlier.levels[index] ?? level, level)),
})
