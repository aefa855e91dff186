// These functions decide which of a grid's marks are its start and its finish.
import type { Grid } from '../grid'

/** Each pair names a start and a finish, in either case. The earlier pair wins. */
const PAIRS = ['SF', 'SE', 'SG', 'P.', 'PG', 'AB']
/** Where no pair is found, these are the likeliest marks for each end, the likelier first. */
const [STARTS, FINISHES] = ['SPA@MR12', 'FEGBXTD$C39']
/** A goal may cover several cells, but a mark that is commoner than this is something else. */
const MAX_FINISHES = 16

/** Returns the start's and the finish's marks, if they are a pair that many files use. */
export function namedEnds({ counts }: Pick<Grid, 'counts'>): [start: string, finish: string] | undefined {
  const find = (letter: string, max: number): string | undefined =>
    [letter, letter.toLowerCase()].find((mark) => counts.has(mark) && counts.get(mark)! <= max)
  // A pair of single marks comes first. A second start is found last, so that it can be named as the problem.
  for (const [maxStarts, maxFinishes] of [
    [1, 1],
    [1, MAX_FINISHES],
    [2, 1],
  ] as const) {
    for (const pair of PAIRS) {
      const [start, finish] = [find(pair[0]!, maxStarts), find(pair[1]!, /[.B]/.test(pair) ? 1 : maxFinishes)]
      if (start && finish) return [start, finish]
    }
  }
  return undefined
}

/** Picks the ends from the rare marks, where they are no known pair. */
export function likelyEnds({ counts }: Grid, candidates: readonly string[]): (string | undefined)[] {
  const singles = candidates.filter((mark) => counts.get(mark) === 1)
  const first = (letters: string): string | undefined =>
    letters.split('').flatMap((letter) => singles.filter((mark) => mark.toUpperCase() === letter))[0]
  const wideGoal = candidates.find((mark) => /^[FEG]$/i.test(mark) && counts.get(mark)! <= MAX_FINISHES)
  const [start, finish] = [first(STARTS), first(FINISHES) ?? wideGoal]
  const rest = singles.filter((mark) => mark !== start && mark !== finish)
  if (!start && !finish && rest.length !== 2) return []
  return [start ?? rest.shift(), finish ?? rest.shift()]
}
