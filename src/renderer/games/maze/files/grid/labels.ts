// People write words and numbers round a maze. These functions blank them, so that the rows stay in line.

const WALL = /[|+#_*X\u2500-\u259f]/
const START_LABEL = /^\s*(?:start|begin|entrance|entry|enter|in)(?![a-z]):? *(?:[-=]{0,4}>)?/i
const FINISH_LABEL = /(?: (?:<[-=]{1,4}|[-=]{1,4}>) {0,4})?(?<![a-z])(?:finish|end|exit|goal|out)!? {0,99}$/i
const ROW_NUMBER = /^ *(\d+)(?::|(?=[ |]))/
const MIN_NUMBERS = 3

const blank = (label: string): string => ' '.repeat(label.length)

/** Blanks a word such as Start or Exit that stands beside a row. */
export const withoutEndLabels = (line: string): string =>
  WALL.test(line) ? line.replace(START_LABEL, blank).replace(FINISH_LABEL, blank) : line

/** Returns whether the numbers count up by one, from 0 or 1. */
export const countsUp = (numbers: readonly (string | undefined)[], modulus = Infinity): boolean =>
  numbers.length >= MIN_NUMBERS &&
  /^[01]$/.test(numbers[0] ?? '') &&
  numbers.every((number, at) => number === String((Number(numbers[0]) + at) % modulus))

const isRuler = (line: string): boolean =>
  countsUp(line.trim().split(/ +/)) || countsUp(line.replaceAll(' ', '').split(''), 10)

/** Takes away the numbers of the columns and of the rows. */
export function withoutRulers(lines: readonly string[]): readonly string[] {
  const rows = lines.length > MIN_NUMBERS && isRuler(lines[0]!) ? lines.slice(1) : lines
  const numbers = rows.flatMap((row) => ROW_NUMBER.exec(row)?.[1] ?? [])
  return countsUp(numbers) ? rows.map((row) => row.replace(ROW_NUMBER, blank)) : rows
}
