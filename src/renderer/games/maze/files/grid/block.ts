// These functions find the lines of a file that are the maze, among its titles, sizes and comments.
import { commonest, shareOf } from '../counts'

export interface Block {
  readonly lines: readonly string[]
  /** These are the file's other lines. */
  readonly notes: readonly string[]
  /** This is true if the file seems to hold a second maze. */
  readonly hasOthers: boolean
}

const SEPARATORS = /[\s,;"']/g
const FEW_NUMBERS = /^\D{0,2}\d{1,3}(?:\D{1,4}\d{1,3}){0,5}\D?$/
const WALL_LINES = /[-+|_\u2500-\u259f]/
/** A row's marks are judged by this many of the block's lines. */
const SAMPLE_LINES = 60

const marksOf = (line: string): string[] => Array.from(line.replaceAll(SEPARATORS, ''))

function fieldsOf(line: string): string[] {
  const parted = line.split(SEPARATORS).filter(Boolean)
  return parted.length > 1 ? parted : Array.from(line.trim())
}

/** A word has many different letters for its length. W, X and O do not count, since rows are made of them. */
function hasWord(line: string): boolean {
  return (line.match(/\p{L}{3,}/gu) ?? []).some((run) => {
    const { size } = new Set(run.toLowerCase().replaceAll(/[wxo]/g, ''))
    return size >= 3 && size > run.length / 2
  })
}

/**
 * An editor trims a corridor that runs straight across to an empty line. That line does not part two mazes if a line
 * beside it is too open for a border, or if the lines on one side are too few for a maze.
 */
function isTrimmedRowAt(lines: readonly string[], at: number): boolean {
  const [above, below] = [lines[at - 1], lines[at + 1]]
  if (!above || !below || above.length !== below.length || hasWord(above + below)) return false
  const isOpen = (line: string): boolean => shareOf(Array.from(line.trim()), (mark) => mark === ' ') > 0.5
  const isAlike = above[0] === below[0] || (above.includes(',') && below.includes(','))
  return isAlike && (isOpen(above) || isOpen(below) || [-3, -2, 2, 3].some((step) => !lines[at + step]))
}

/** A row may be all floor, or have keys that spell a word. It is then known by being as wide as the rows beside it. */
function isRowAt(lines: readonly string[], at: number): boolean {
  const line = lines[at]!
  if (line.trim() && !hasWord(line)) return true
  const beside = [lines[at - 1], lines[at + 1]].filter((other) => other?.length === line.length && other.trim())
  if (!line.trim()) return beside.length === 2 || isTrimmedRowAt(lines, at)
  return beside.some((other) => {
    const known = new Set(other)
    return !hasWord(other!) && shareOf(Array.from(line), (mark) => known.has(mark)) >= 0.5
  })
}

/** Takes the lines off a run's two ends that are unlike its middle, such as sizes, rules and closing brackets. */
function trimRun(lines: readonly string[], from: number, to: number): [from: number, to: number] {
  const middle = (from + to) >> 1
  const sample = lines.slice(Math.max(from, middle - SAMPLE_LINES / 2), Math.min(to, middle + SAMPLE_LINES / 2))
  const inner = sample.length > 4 ? sample.slice(1, -1) : sample
  const main = commonest(marksOf(inner.join('')), 2)
  const isDrawing = main.some((mark) => /[|\u2500-\u257f]/.test(mark)) || sample.some((line) => /\+-|-\+/.test(line))
  const width = lines[middle]!.trim().length
  const fields = fieldsOf(lines[middle]!)
  function isNote(line: string): boolean {
    // A border may have a mark of its own, and a cell may be wider than those below it.
    if (fields.length > 3 && fieldsOf(line).length === fields.length && commonest(fieldsOf(line))[0] === fields[0])
      return false
    const marks = marksOf(line)
    const text = line.trim().replace(/[,;]{1,999}$/, '')
    const share = shareOf(marks, (mark) => main.includes(mark) || (isDrawing && WALL_LINES.test(mark)))
    if (FEW_NUMBERS.test(text) && text.length !== width)
      return text.length < 0.75 * width || text.length > width || share < 0.7
    if (/^[SEFG]{1,2}$/i.test(marks.join(''))) return isDrawing
    return share < (line.length === lines[middle]!.length ? 0.1 : 0.4)
  }
  let [first, end] = [from, to]
  while (first < end && isNote(lines[first]!)) first++
  while (first < end && isNote(lines[end - 1]!)) end--
  return [first, end]
}

/** Removes the empty line that some programs print after every row. */
function singleSpaced(lines: readonly string[]): readonly string[] {
  const filled = lines.filter(Boolean)
  const touching = lines.filter((line, at) => line && lines[at + 1]).length
  return touching < filled.length / 10 ? filled : lines
}

/** Returns the first run of rows that is at least half as large as the largest. */
export function findBlock(all: readonly string[]): Block | undefined {
  const lines = singleSpaced(all)
  const runs: { from: number; to: number; size: number }[] = []
  for (let at = 0; at < lines.length; at++) {
    const start = at
    while (at < lines.length && isRowAt(lines, at)) at++
    if (at - start < 2) continue
    const [from, to] = trimRun(lines, start, at)
    if (to - from >= 2) runs.push({ from, to, size: lines.slice(from, to).join('').length })
  }
  const largest = runs.reduce((max, { size }) => Math.max(max, size), 0)
  const [run, second] = runs.filter(({ size }) => size >= largest / 2)
  if (!run) return undefined
  return {
    lines: lines.slice(run.from, run.to),
    notes: [...lines.slice(0, run.from), ...lines.slice(run.to)],
    hasOthers: second !== undefined,
  }
}
