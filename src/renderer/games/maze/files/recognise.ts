// These functions tell a maze from a Sokoban level, and from a table or a picture.
import { linesOf } from '#shared/lines'
import { countsOf, widthOf } from './counts'
import { gridsIn, type Grid } from './grid'
import { BLANK } from './grid/cells'
import { namedEnds } from './marks/end-marks'
import { isKnownWall, mainWall } from './marks/walls'

const MAX_MARKS = 24
/** Without a known start and finish, more kinds of mark than this make a table or a text. */
const MAX_UNNAMED_MARKS = 8
const SOKOBAN_ROW = /^[#@+$*.pPbB_|()\d\s-]*$/
/** A smaller board with a keeper, a box and no goal is more likely an unfinished level than a maze. */
const MIN_SQUARES_FOR_TREASURE = 35
/** A text with more characters than this for each square is mostly something else. */
const MAX_LENGTH_PER_SQUARE = 30

const sum = (numbers: readonly number[]): number => numbers.reduce((all, each) => all + each, 0)
const total = (counts: ReadonlyMap<string, number>, marks: string): number =>
  sum(Array.from(marks, (mark) => counts.get(mark) ?? 0))

function isMazeLike(grid: Grid, text: string): boolean {
  const { cells, counts } = grid
  const [width, height, wall] = [widthOf(cells), cells.length, mainWall(grid)]
  const ends: readonly string[] = namedEnds(grid) ?? []
  const filled = [...counts].filter(([mark]) => mark !== BLANK && !ends.includes(mark)).map(([, count]) => count)
  const shareOfTop = (kinds: number): number => sum(filled.slice(0, kinds)) / Math.max(1, sum(filled))
  if (width < 3 || counts.size < 2 || counts.size > MAX_MARKS || wall === undefined) return false
  const isWalled = isKnownWall(wall)
  // A long text has many small tables and lists that could pass for a maze.
  const isExcerpt = text.length > MAX_LENGTH_PER_SQUARE * width * height
  if (isExcerpt && (!isWalled || Math.min(width, height) < 5 || shareOfTop(2) < 0.8)) return false
  if (ends.length > 0) return isWalled ? shareOfTop(4) >= 0.7 : shareOfTop(4) >= 0.85
  if (counts.size > MAX_UNNAMED_MARKS) return false
  if (isWalled) return (height >= 3 || total(counts, 'SF') > 0) && shareOfTop(3) >= 0.8
  return Math.min(width, height) >= 5 && shareOfTop(2) >= 0.85
}

/** Returns whether a grid is a maze that leads to `$` or `*`. Those have no goal for a box, or have dots for all of their floor. */
function isTreasureHunt({ cells, counts }: Grid): boolean {
  const dots = total(counts, '.')
  return (
    total(counts, '@') <= 1 &&
    total(counts, '$*') === 1 &&
    total(counts, '+bB') === 0 &&
    (dots === 0 || dots > Math.max(4, total(counts, BLANK))) &&
    cells.length * widthOf(cells) >= MIN_SQUARES_FOR_TREASURE
  )
}

/** Whatever its marks, a level has one keeper, and as many boxes as goals. The keeper may stand on one of the goals. */
function hasBoxesAndGoals(grid: Grid): boolean {
  const wall = mainWall(grid)
  const pieces = [...grid.counts].filter(([mark]) => mark !== wall && !/^[ 0_-]$/.test(mark)).map(([, count]) => count)
  const keeper = pieces.indexOf(1)
  if (keeper === -1 || pieces.length > 5) return false
  const rest = pieces.toSpliced(keeper, 1)
  const isKeeperOnGoal = rest.some((count) => count > 1 && rest.includes(count + 1))
  const hasPlacedBoxes = wall !== '*' && total(grid.counts, '*') > 1 && total(grid.counts, '@+&') === 1
  return new Set(rest).size < rest.length || isKeeperOnGoal || hasPlacedBoxes
}

function isSokoban(text: string, grid: Grid): boolean {
  const [start, finish] = namedEnds(grid) ?? []
  if (text.includes('<SokobanLevels')) return true
  const rows = linesOf(text).filter((line) => line.includes('#') && SOKOBAN_ROW.test(line))
  const inRows = countsOf(rows.join(''))
  // The notes in a collection can look like anything, so a level elsewhere in the file decides.
  if (total(inRows, '@') > total(grid.counts, '@') && total(inRows, '$') > total(grid.counts, '$')) return true
  if (start && !/p/i.test(start)) return false
  const boxes = total(grid.counts, '$bB')
  if (finish?.toUpperCase() === 'G' && total(inRows, '$bB') <= boxes) return boxes >= total(grid.counts, finish)
  if (isTreasureHunt(grid) && total(inRows, '$') <= 1) return false
  if (total(inRows, '@+pP') > 0 && total(inRows, '$*bB') > 0) return true
  if (!start && boxes > 1 && hasBoxesAndGoals(grid)) return true
  if (start || /[SEFse]/.test([...grid.counts.keys()].join(''))) return false
  return (grid.counts.has('$') && mainWall(grid) !== '$') || /sokoban/i.test(text) || hasBoxesAndGoals(grid)
}

/** Returns the maze in a file of any kind, or nothing if it holds none or is for Sokoban. */
export function findMaze(text: string): Grid | undefined {
  for (const grid of gridsIn(text)) if (isMazeLike(grid, text)) return isSokoban(text, grid) ? undefined : grid
  return undefined
}
