/** A grade is an index into this list. */
// oxfmt-ignore
export const GRADE_NAMES = ['9', '8', '7', '6', '5', '4', '3', '2', '1', 'S1', 'S2', 'S3', 'S4', 'S5', 'S6', 'S7', 'S8', 'S9', 'GM']

/** Each grade but the last needs only its score. */
// oxfmt-ignore
const GRADE_SCORES = [
  0, 400, 800, 1400, 2000, 3500, 5500, 8000, 12_000, 16_000, 22_000, 30_000, 40_000, 52_000, 66_000, 82_000, 100_000,
  120_000,
]

/** The last grade needs these scores, and no more than these times, at levels 300, 500 and 999. */
const TOP_GRADE_CHECKS = [
  { section: 3, score: 12_000, time: 255_000 },
  { section: 5, score: 40_000, time: 450_000 },
  { section: 10, score: 126_000, time: 810_000 },
]

/** `sections` has the time and the score at the end of each section that has been finished. */
export function gradeOf(score: number, sections: readonly { readonly time: number; readonly score: number }[]): number {
  const isTop = TOP_GRADE_CHECKS.every((check) => {
    const reached = sections[check.section - 1]
    return reached !== undefined && reached.score >= check.score && reached.time <= check.time
  })
  return isTop ? GRADE_NAMES.length - 1 : GRADE_SCORES.findLastIndex((needed) => needed <= score)
}
