import type { Signal } from '@preact/signals'
import type { ComponentChildren, JSX } from 'preact'
import { formatNumber, localised } from '#engine/locale'
import type { Point } from '#engine/rules/grid'
import { clearRank } from '../../clear-rank'
import { namesOf, type Clear } from '../../rules/scoring'
import { COLUMNS } from '../../rules/well'
import { TEXT } from '../../text'
import { TRAY_WIDTH } from '../layout'
import { VIEW_TEXT } from '../text'
import { At } from './at'
import './callouts.css'

const CALLOUT_MS = 1800
/** A combo's call-out is at its largest and hottest from this length. */
const HOTTEST_COMBO = 10

/** A clear is named on screen until this play time. */
export interface ShownClear {
  readonly clear: Clear
  readonly until: number
}

/** Returns the call-out for a lock at a play time, if the lock earns one. */
export const shownClear = (clear: Clear, time: number): ShownClear | undefined =>
  clear.lines > 0 || clear.spin !== 'none' ? { clear, until: time + CALLOUT_MS } : undefined

export function hideExpired(shown: readonly Signal<{ readonly until: number } | undefined>[], time: number): void {
  for (const each of shown) if (time > (each.peek()?.until ?? Infinity)) each.value = undefined
}

/**
 * Tells the style how many letters the longest word has, so that it can be made to fit. A Chinese character counts as
 * two.
 */
const fitted = (text: string): Record<string, number> => ({
  '--letters': Math.max(...text.split(' ').map((word) => word.replace(/\p{Script=Han}/gu, '..').length)),
})

function classOf({ spin, lines }: Clear): string {
  if (spin !== 'none') return 'spin'
  return lines === 4 ? 'quad' : 'plain'
}

interface CalloutProps {
  readonly at: Point
  readonly width?: number
  readonly clear: Clear
  readonly children?: ComponentChildren
}

/** Names a clear, in letters that grow with its rank. */
export function Callout({ at, width = TRAY_WIDTH, clear, children }: CalloutProps): JSX.Element {
  const text = localised(VIEW_TEXT)
  const [name] = namesOf(clear)
  const combo = text.combo(formatNumber(clear.combo))

  return (
    <At class={`callout ${classOf(clear)}`} at={at} width={width}>
      {clear.backToBack && (
        <span class="back-to-back" style={fitted(text.backToBack)}>
          {text.backToBack}
        </span>
      )}
      {name && <b style={{ ...fitted(text.clears[name]), '--rank': clearRank(clear) }}>{text.clears[name]}</b>}
      {clear.combo > 0 && (
        <span class="combo" style={{ ...fitted(combo), '--heat': Math.min(1, clear.combo / HOTTEST_COMBO) }}>
          {combo}
        </span>
      )}
      {children}
    </At>
  )
}

/** Says across a well that it has been cleared perfectly. */
export function PerfectBanner({ well }: { well: Point }): JSX.Element {
  const { perfect } = localised(VIEW_TEXT).clears
  return (
    <At class="perfect-banner" at={{ x: well.x, y: 11 }} width={COLUMNS}>
      <b style={fitted(perfect)}>{perfect}</b>
    </At>
  )
}

/** A new level or grade is named on screen until this play time. */
export interface ShownRise {
  readonly of: 'level' | 'grade'
  readonly value: string
  readonly until: number
}

export const shownRise = (of: ShownRise['of'], value: string, time: number): ShownRise => ({
  of,
  value,
  until: time + CALLOUT_MS,
})

export const RiseBanner = ({ well, rise: { of, value } }: { well: Point; rise: ShownRise }): JSX.Element => (
  <At class={`rise-banner of-${of}`} at={{ x: well.x, y: 4.4 }} width={COLUMNS}>
    {localised(TEXT).labels[of]} <b>{value}</b>
  </At>
)
