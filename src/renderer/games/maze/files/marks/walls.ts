// These functions decide which of a grid's marks is its wall.
import { commonest, countsOf, shareOf, widthOf } from '../counts'
import type { Grid } from '../grid'
import { BLANK } from '../grid/cells'
import { DRAWN_WALL } from '../grid/drawing'
import { namedEnds } from './end-marks'
import { regionsOf } from './regions'
import { edgeOf } from './unmarked-ends'

/** These are walls wherever they appear. */
export const SOLID = /^(?:[#Ww█▓▉▇■⬛🧱]|\+-\|)$/u
/** These are walls unless the maze has better ones. The earlier of two is the likelier. */
const WALLS = ['X', 'x', '%', '▒', '1', '-1', '*']
export const FLOORS = /^[ .0Oo\-·□⬜░]$/u

export const isKnownWall = (mark: string): boolean => SOLID.test(mark) || WALLS.includes(mark)

function markAt({ cells }: Grid): (square: number) => string {
  const width = widthOf(cells)
  return (square) => cells[Math.floor(square / width)]![square % width]!
}

export const edgeMarks = (grid: Grid): string[] =>
  edgeOf({ width: widthOf(grid.cells), height: grid.cells.length }).map(markAt(grid))

/** Returns the mark of a border that appears nowhere inside it. */
export function frameOf(grid: Grid): string | undefined {
  const edge = edgeMarks(grid)
  const [mark = BLANK, count = 0] = [...countsOf(edge)][0] ?? []
  return count > 0.75 * edge.length && count === grid.counts.get(mark) && !FLOORS.test(mark) ? mark : undefined
}

/** Returns the mark that most of the walls have. */
export function mainWall(grid: Grid): string | undefined {
  const named: readonly string[] = namedEnds(grid) ?? []
  const marks = [...grid.counts.keys()].filter((mark) => mark !== BLANK && !named.includes(mark))
  const edge = edgeMarks(grid)
  const [border = BLANK] = commonest(edge)
  const most = grid.counts.get(marks.find((mark) => !FLOORS.test(mark)) ?? '') ?? 0
  const repeated = marks.filter((mark) => grid.counts.get(mark)! > Math.max(1, most / 5))
  const likeliest = WALLS.find((mark) => repeated.includes(mark))
  if (likeliest && frameOf(grid) && (border === DRAWN_WALL || !isKnownWall(border))) return likeliest
  // An X beside stars is the wall, however many of the stars are on the edge.
  if (
    border === '*' &&
    likeliest?.toUpperCase() === 'X' &&
    !marks.some((mark) => FLOORS.test(mark)) &&
    !grid.counts.has(BLANK)
  )
    return likeliest
  if (marks.includes(border) && !FLOORS.test(border) && shareOf(edge, (mark) => mark === border) > 0.75) return border
  return (
    marks.find((mark) => SOLID.test(mark)) ??
    likeliest ??
    (marks.includes('|') && marks.includes('-') ? '|' : undefined) ??
    repeated.find((mark) => !FLOORS.test(mark)) ??
    marks.find(isKnownWall) ??
    repeated.find((mark) => mark === border) ??
    repeated[0]
  )
}

/** Returns the fraction of a mark's squares that lie in its largest region. A maze's floor is nearly all in one. */
function joinedShare(grid: Grid, mark: string): number {
  const at = markAt(grid)
  const size = { width: widthOf(grid.cells), height: grid.cells.length }
  // The ends are part of the floor, and may be all that joins it.
  const regions = regionsOf(size, (square) => at(square) === mark || grid.counts.get(at(square)) === 1)
  const [largest = 0] = countsOf(regions.filter((region, square) => region !== -1 && at(square) === mark)).values()
  return largest / grid.counts.get(mark)!
}

/** Returns whether 0 is likelier to be the wall than the other digit is. Files disagree on this. */
export function hasWallsOfZeros(grid: Grid, digit: string, hasStart: boolean): boolean {
  const { cells, counts, stated = [] } = grid
  const at = markAt(grid)
  const hasEndsOn = (mark: string): boolean =>
    stated.some((ends) => ends.every((end) => end !== undefined && at(end) === mark))
  if (hasEndsOn('0') !== hasEndsOn(digit)) return hasEndsOn(digit)
  if (!hasStart && cells[0]![0] === digit && cells.at(-1)!.at(-1) === digit) return true
  if (counts.get(digit)! <= 0.4 * counts.get('0')!) return false
  const [joined, joinedZeros] = [joinedShare(grid, digit), joinedShare(grid, '0')]
  if (joined >= 0.9 && joinedZeros < 0.8) return true
  const edge = edgeMarks(grid)
  const gaps = edge.filter((mark) => mark !== '0').length
  // A way from one gap to another would cut the walls in two.
  return joined >= 0.7 && gaps < 0.2 * edge.length && (gaps < 2 || joinedZeros < 1)
}
