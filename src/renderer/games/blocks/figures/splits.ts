import { formatDecimal, formatNumber, localised } from '#engine/locale'
import type { ViewContext } from '#engine/view'
import { splitMark } from '../rules/goals'
import type { State } from '../rules/state'
import { FIGURES_TEXT } from './text'

interface ShownSplit {
  readonly label: string
  /** This label fits beside the well. */
  readonly shortLabel: string
  /** A split of lines is timed from the start of the run, and a section of levels from its own start. */
  readonly time: number
  /** A split has this gap from the record's, if the record got as far. */
  readonly gap?: number
}

export function signOf(amount: number): string {
  if (amount === 0) return ''
  return amount > 0 ? '+' : '−'
}

export const formatTimeGap = (milliseconds: number, digits: number): string =>
  signOf(milliseconds) + formatDecimal(Math.abs(milliseconds) / 1000, digits)

export function describeSplits({ mode: { splits }, stats }: Readonly<State>, best: ViewContext['best']): ShownSplit[] {
  if (!splits) return []
  const text = localised(FIGURES_TEXT)
  const isSection = splits.of === 'level'
  /** Returns one split's time, given the time at which each was passed. They count from 1. */
  const timeOf = (number: number, passedAt: (number: number) => number | undefined): number =>
    (passedAt(number) ?? NaN) - (isSection && number > 1 ? passedAt(number - 1)! : 0)
  return stats.splits.map((_, index) => {
    const mark = splitMark(splits, index)
    const time = timeOf(index + 1, (number) => stats.splits[number - 1]?.time)
    const gap = time - timeOf(index + 1, (number) => best?.[`split${number}`])
    return {
      label: isSection ? text.section(formatNumber(index * splits.every), formatNumber(mark)) : text.split(mark),
      shortLabel: isSection ? text.short.section(formatNumber(mark)) : text.short.split(formatNumber(mark)),
      time,
      gap: Number.isNaN(gap) ? undefined : gap,
    }
  })
}
