import { formatDecimal, localised } from '#engine/locale'
import type { ViewContext } from '#engine/view'
import { SPLIT_LINES } from '../rules/modes'
import { TEXT } from '../text'

export interface Split {
  readonly label: string
  readonly time: number
  /** A split has a gap if there is a record to compare it with. */
  readonly gap?: { readonly text: string; readonly isBehind: boolean }
}

/** Describes the time of each tenth line. */
export function describeSplits(times: readonly number[], best: ViewContext['best']): Split[] {
  return times.map((time, index) => {
    const split = { label: localised(TEXT).split((index + 1) * SPLIT_LINES), time }
    const bestTime = best?.[`split${index + 1}`]
    if (bestTime === undefined) return split
    const isBehind = time > bestTime
    return {
      ...split,
      gap: { isBehind, text: `${isBehind ? '+' : '−'}${formatDecimal(Math.abs(time - bestTime) / 1000, 2)}` },
    }
  })
}
