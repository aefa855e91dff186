import { MARKS } from '../../rules/maze'
import { shareOf } from '../counts'
import type { Grid } from '../grid'
import { BLANK } from '../grid/cells'
import { DRAWN_WALL } from '../grid/drawing'
import { likelyEnds, namedEnds } from './end-marks'
import { edgeMarks, FLOORS, frameOf, hasWallsOfZeros, isKnownWall, mainWall, SOLID } from './walls'

/** This maps each mark of a file to the game's own mark for what it means. */
export type Meanings = ReadonlyMap<string, string>

export interface Guess {
  readonly meanings: Meanings
  /** These marks follow no convention, and could as well mean something else. */
  readonly doubtful: readonly string[]
}

export const FLOOR = ' '
/** These are walls too in a maze that has another wall, and a floor. */
const SECOND_WALLS = /^[Xx%]$/
/** The first release had these marks for its items, and the second added the others. */
const FIRST_ITEMS = /^[*~abcABC123^>v<]$/
const LATER_ITEMS = /^[=I!TtH_L]$/
/** More letters or arrows of one kind than this are a route that a solver drew, and not keys or gates. */
const MAX_ITEMS = 3

/** Returns whether a mark could mean what it does in the game's own files. */
export function canKeepMeaning(mark: string, { counts }: Grid): boolean {
  if (!FIRST_ITEMS.test(mark) && !LATER_ITEMS.test(mark)) return false
  if (MARKS.portals.includes(mark)) return counts.get(mark) === 2
  return mark !== MARKS.hunter || counts.get(mark) === 1
}

function guessWith(grid: Grid, wall: string | undefined): Guess {
  const { counts } = grid
  const marks = [...counts.keys()]
  const named = namedEnds(grid)
  const frame = frameOf(grid)
  const others = marks.filter((mark) => mark !== wall && !/^[ 0]$/.test(mark))
  const [start, finish] = named ?? likelyEnds(grid, others)
  const hasOwnEnds = start?.toUpperCase() === MARKS.start && finish?.toUpperCase() === MARKS.finish
  const edge = edgeMarks(grid)
  const hasBlankFloor = hasInnerBlank(grid)
  const isLine = (mark: string): boolean =>
    /^[-|+]$/.test(mark) && wall !== DRAWN_WALL && (wall === '|' || edge.filter((each) => each === mark).length > 2)
  const floor = marks.find(
    (mark) =>
      ![wall, frame, start, finish].includes(mark) && !(hasBlankFloor && (isLine(mark) || SECOND_WALLS.test(mark))),
  )
  const isNumeric = /\d/.test(`${wall}${floor}`)

  function guessMark(mark: string): [meaning: string, isSure: boolean] {
    if (mark === start) return [MARKS.start, named !== undefined || /s/i.test(mark)]
    if (mark === finish) return [MARKS.finish, named !== undefined || /[feg]/i.test(mark)]
    if (mark === wall || mark === frame || SOLID.test(mark)) return [MARKS.wall, isKnownWall(mark)]
    if (mark === floor && (FLOORS.test(mark) || !counts.has(BLANK) || !canKeepMeaning(mark, grid)))
      return [FLOOR, FLOORS.test(mark)]
    // Where the floor has a mark, a blank is what a short row lacks.
    if (mark === BLANK) return [floor && FLOORS.test(floor) && !hasBlankFloor ? MARKS.wall : FLOOR, true]
    if (mark === '.' && /p/i.test(start ?? '') && !finish) return [MARKS.gem, false]
    if (isLine(mark)) return [MARKS.wall, false]
    if (FLOORS.test(mark)) return [FLOOR, mark === '.']
    const isFirstReleaseItem = FIRST_ITEMS.test(mark) && !(isNumeric && /\d/.test(mark))
    const isTrail = /[a-c^>v<]/.test(mark) && counts.get(mark)! > MAX_ITEMS
    const isKeyless = MARKS.doors.includes(mark) && !counts.has(mark.toLowerCase())
    if (canKeepMeaning(mark, grid) && (hasOwnEnds || (isFirstReleaseItem && !isKeyless && !isTrail)))
      return [mark, hasOwnEnds && isFirstReleaseItem]
    return [SECOND_WALLS.test(mark) ? MARKS.wall : FLOOR, false]
  }

  const guesses = marks.map((mark) => [mark, ...guessMark(mark)] as const)
  return {
    meanings: new Map(guesses.map(([mark, meaning]) => [mark, meaning])),
    doubtful: guesses.flatMap(([mark, , isSure]) => (isSure ? [] : [mark])),
  }
}

/** Returns whether any blank lies between two marks of a row. */
const hasInnerBlank = ({ cells }: Grid): boolean => cells.some((row) => row.join('').trim().includes(BLANK))

/** Returns the likeliest guess first. A second one swaps the wall with the floor, where their marks leave that open. */
export function guessMeanings(grid: Grid): Guess[] {
  const wall = mainWall(grid)
  const usual = guessWith(grid, wall)
  if (!wall) return [usual]
  if (!/^[1-9]$/.test(wall) || !grid.counts.has('0')) {
    const floor = [...usual.meanings].find(([, meaning]) => meaning === FLOOR)?.[0]
    return floor && !FLOORS.test(floor) && !isKnownWall(wall) ? [usual, guessWith(grid, floor)] : [usual]
  }
  if (shareOf(edgeMarks(grid), (mark) => mark === wall) > 0.7) return [usual]
  const swapped = guessWith(grid, '0')
  const hasStart = [...usual.meanings.values()].includes(MARKS.start)
  if (hasWallsOfZeros(grid, wall, hasStart)) return [swapped, { ...usual, doubtful: swapped.doubtful }]
  return hasStart ? [usual, swapped] : [usual]
}
