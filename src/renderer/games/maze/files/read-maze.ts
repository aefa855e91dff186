import { MARKS } from '../rules/maze'
import { MAX_SIDE } from '../rules/puzzle'
import { buildMaze, type BuiltMaze } from './build'
import { widthOf } from './counts'
import { gridOf, MAX_LENGTH, type Grid } from './grid'
import { FLOOR, guessMeanings, type Guess } from './marks/meanings'
import { ownMeaning, ownRows } from './marks/own-marks'
import { findMaze } from './recognise'

/** A reading is one way to understand a file. */
export interface Reading extends Guess {
  readonly grid: Grid
  readonly maze: BuiltMaze
}

export interface MazeFile {
  /** This is how the file is read unaided. */
  readonly reading: Reading
  /** A file that is valid in the game's own marks may also be a table, or have a line of sizes. This reads it so. */
  readonly alternative?: Reading
  /** This is true if the file could mean something else, or if another meaning for a mark might mend its problem. */
  readonly needsPreview: boolean
}

export type Refusal = 'notMaze' | 'tooLarge'

const PLAIN_TILES = [MARKS.wall, FLOOR, MARKS.start, MARKS.finish]

export const looksLikeMaze = (sample: string): boolean => (ownRows(sample) ?? findMaze(sample)) !== undefined

function readOwn(rows: readonly string[], indent: number): Reading {
  const grid = gridOf(
    rows.map((row) => row.split('')),
    indent,
  )
  const meanings = new Map(Array.from(grid.counts.keys(), (mark) => [mark, ownMeaning(mark)]))
  return { grid, meanings, doubtful: [], maze: buildMaze(grid, meanings) }
}

/** Returns the likeliest reading that can be played, or else the likeliest. */
function readForeign(grid: Grid): Reading {
  const readings: Reading[] = []
  for (const guess of guessMeanings(grid)) {
    readings.push({ ...guess, grid, maze: buildMaze(grid, guess.meanings) })
    if (!readings.at(-1)!.maze.problem) return readings.at(-1)!
  }
  return readings[0]!
}

function needsPreview({ grid, meanings, doubtful, maze }: Reading): boolean {
  if (doubtful.length > 0 || maze.hasDoubtfulEnds || grid.hasOthers) return true
  const couldChange = ([mark, meaning]: [string, string]): boolean => /\d/.test(mark) || !PLAIN_TILES.includes(meaning)
  return maze.problem !== undefined && [...meanings].some(couldChange)
}

/** Returns whether the game's own marks may have taken a line of sizes for portals, or spaces between cells for floor. */
const mayBeMisread = ({ cells }: Grid): boolean =>
  /^ *\d[\d ]*$/.test(cells[0]!.join('')) ||
  (cells.length > 2 && cells.every((row) => row.every((mark, x) => x % 2 === 0 || mark === FLOOR)))

/** Reads a text in the game's own marks if that gives a maze with a way through, and otherwise guesses its marks. */
export function readMazeText(text: string): MazeFile | Refusal {
  if (text.length > MAX_LENGTH) return looksLikeMaze(text.slice(0, MAX_LENGTH / 8)) ? 'tooLarge' : 'notMaze'
  const found = ownRows(text)
  const fits = found && Math.max(found.rows.length, widthOf(found.rows)) <= MAX_SIDE
  const own = fits ? readOwn(found.rows, found.indent) : undefined
  const isOwn = own !== undefined && own.maze.problem?.name !== 'unreachable'
  const grid = isOwn && !mayBeMisread(own.grid) ? undefined : findMaze(text)
  if (own && (isOwn || !grid)) {
    const alternative = grid && !grid.isTooLarge ? readForeign(grid) : undefined
    return { reading: own, alternative, needsPreview: alternative !== undefined || needsPreview(own) }
  }
  if (!grid) return found ? 'tooLarge' : 'notMaze'
  if (grid.isTooLarge) return 'tooLarge'
  const reading = readForeign(grid)
  return { reading, needsPreview: needsPreview(reading) }
}
