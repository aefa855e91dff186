import { BLANK, type Coding, type Meaning } from './coding'
import { isStandardMark, supportFor, supportForNumbers } from './conventions'
import { commonestFirst, innerMarks, tally, type Grid } from './grids'
import { meaningOf, readLegend } from './legend'

/** A candidate is a coding under which the grids have one keeper, and as many boxes as goals. */
export interface Candidate {
  readonly coding: Coding
  /**
   * This sums the evidence for the coding that needs no board: a legend, the usual marks, and how common each mark is.
   */
  readonly support: number
  /** This many marks inside the wall are left with no meaning of their own. */
  readonly spareMarks: number
  /** This is true if a mark of XSB, in a file that has no others, is given another meaning with no legend to say so. */
  readonly contradictsXsb: boolean
  /** This is true if the mark for a box is `$`, a B or a word for one, or if a legend says that it is one. */
  readonly namesBox: boolean
}

const MAX_INNER_MARKS = 8
const MAX_SPARE_MARKS = 2
const GRIDS_FLOODED = 40
const SUPPORT = { legend: 4, spareMark: -3, commonestAsPiece: -4, keeperOnlyOnGoal: -2 }

/** Yields each way to give the pieces a mark each, such that their counts add up in at least half of the grids. */
function* balancedPieces(grids: readonly Grid[], marks: readonly string[]): Generator<[string, Meaning][]> {
  const NONE = ''
  const count = ({ counts }: Grid, mark: string): number => counts.get(mark) ?? 0
  const besides = (...taken: string[]): string[] => marks.filter((mark) => !taken.includes(mark))
  for (const keeper of [...marks, NONE])
    for (const keeperOnGoal of [...besides(keeper), NONE]) {
      const kept = grids.filter((grid) => count(grid, keeper) + count(grid, keeperOnGoal) === 1)
      if (kept.length < grids.length / 2) continue
      for (const box of besides(keeper, keeperOnGoal))
        for (const goal of [...besides(keeper, keeperOnGoal, box), NONE]) {
          const balanced = kept.filter((grid) => count(grid, box) === count(grid, goal) + count(grid, keeperOnGoal))
          if (balanced.length < grids.length / 2) continue
          for (const boxOnGoal of [...besides(keeper, keeperOnGoal, box, goal), NONE]) {
            const pieces: [string, Meaning][] = [
              [keeper, '@'],
              [keeperOnGoal, '+'],
              [box, '$'],
              [goal, '.'],
              [boxOnGoal, '*'],
            ]
            yield pieces.filter(([mark]) => mark !== NONE)
          }
        }
    }
}

/** Returns the codings that the counts of the marks allow, the best supported first. */
export function candidatesFor(grids: readonly Grid[], wall: string, legendLines: readonly string[]): Candidate[] {
  const all = new Set(grids.flatMap(({ counts }) => [...counts.keys()]))
  const flooded = grids.slice(0, GRIDS_FLOODED)
  const inner = commonestFirst(tally(flooded.flatMap((grid) => innerMarks(grid, wall))))
  const late = [...all].filter((mark) => flooded.every(({ counts }) => !counts.has(mark)))
  const marks = [...inner, ...late].filter((mark) => mark !== BLANK).slice(0, MAX_INNER_MARKS)
  const balanced = [...balancedPieces(grids, marks)]
  if (balanced.length === 0) return []

  const legend = readLegend(legendLines, all)
  const isStandard = wall === '#' && [...all].every(isStandardMark)
  // A level in XSB that has a flaw must be named for it, and not be mended by a new meaning for its marks.
  const settled = isStandard && all.has('$') && all.has('.') && inner[0] !== '.' ? '@$.' : ''
  const candidates = balanced.flatMap((pieces): Candidate[] => {
    const coding = new Map<string, Meaning>([
      ...Array.from(all, (mark): [string, Meaning] => [mark, BLANK]),
      [wall, '#'],
      ...pieces,
    ])
    const changed = [...coding].filter(
      ([mark, meaning]) => !' -_'.includes(mark) && mark !== meaning && legend.get(mark) !== meaning,
    )
    const floors = inner.filter((mark) => coding.get(mark) === BLANK)
    const spareMarks = floors
      .filter((mark) => mark !== BLANK && legend.get(mark) !== BLANK)
      .slice(Number(floors[0] !== BLANK)).length
    if (spareMarks > (isStandard ? 0 : MAX_SPARE_MARKS) || changed.some(([mark]) => settled.includes(mark))) return []

    let support = supportForNumbers(coding) + spareMarks * SUPPORT.spareMark
    for (const [mark, meaning] of coding)
      if (legend.get(mark) === meaning) support += SUPPORT.legend
      else if (mark !== BLANK) support += supportFor(mark, meaning)
    if (floors[0] !== inner[0]) support += SUPPORT.commonestAsPiece
    if (pieces[0]![1] !== '@') support += SUPPORT.keeperOnlyOnGoal
    const [box] = pieces.find(([, meaning]) => meaning === '$')!
    const namesBox = /^[$b]$/i.test(box) || (legend.get(box) ?? meaningOf(box)) === '$'
    return [{ coding, support, spareMarks, namesBox, contradictsXsb: isStandard && changed.length > 0 }]
  })
  return candidates.sort((a, b) => b.support - a.support)
}
