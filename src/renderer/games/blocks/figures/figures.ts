import { formatDecimal, formatNumber, formatPercent, formatStopwatch, language, localised } from '#engine/locale'
import { withOptions, type Numbers } from '#engine/mode'
import type { Values } from '#engine/rules/rules'
import type { ViewContext } from '#engine/view'
import { MODES } from '../modes'
import type { ModeDefinition } from '../rules/mode-definition'
import type { State } from '../rules/state'
import { droughtCounter } from './drought'
import { paceAgainst, type Gap } from './pace'
import { ratesOf } from './rates'
import { describeSplits, formatTimeGap, signOf } from './splits'
import { FIGURES_TEXT } from './text'

export interface Figure {
  readonly name: string
  readonly label: string
  readonly text: string
  readonly tone?: 'ahead' | 'behind'
}

/** Players of the old game call it a drought from this many pieces with no I. */
const LONG_DROUGHT = 13
/** A larger gap is shortened to its thousands, to fit beside the well. */
const LONGEST_GAP = 9999

function gapText({ unit, amount }: Gap): string {
  if (unit === 'time') return formatTimeGap(amount, 1)
  const size = Math.abs(amount)
  const digits = size > LONGEST_GAP ? size.toLocaleString(language.value, { notation: 'compact' }) : formatNumber(size)
  return signOf(amount) + digits
}

function toneOf({ unit, amount, isBehind }: Gap, { goal }: ModeDefinition): Figure['tone'] {
  if (amount === 0) return undefined
  if (!isBehind) return 'ahead'
  // A score that has yet to reach the record is not behind it, unless the run is timed.
  return unit === 'time' || (goal && 'ms' in goal) ? 'behind' : undefined
}

/** Returns a function that lists the live figures that the player has chosen and that mean something in a run. */
export function figureReader({
  run,
  best,
}: Pick<ViewContext<State>, 'run' | 'best'>): (values: Values, preferences: Numbers) => Figure[] {
  const { header } = run
  const { mode, ruleSet } = run.state
  // Speed does not matter in a puzzle or a perfect-clear problem, whose pieces are given.
  if (ruleSet.randomiser === 'none') return () => []
  const pace = best && paceAgainst(best, mode, withOptions(MODES[header.mode]!, header.options).ranking.by)
  const drought = ruleSet.randomiser === 'reroll' && !ruleSet.aids.hold && droughtCounter(header.seed, ruleSet)

  return (values, { showPace, showSpeed, showPresses, showAttack, showFaults, showRetro }) => {
    const { state } = run
    const { short } = localised(FIGURES_TEXT)
    const { piecesPerSecond, pressesPerPiece, attackPerMinute, faults, quadShare } = ratesOf(state)
    const figures: Figure[] = []
    const add = (name: Exclude<keyof typeof short, 'split' | 'section'>, text: string, tone?: Figure['tone']): void =>
      void figures.push({ name, label: short[name], text, tone })

    if (showSpeed) add('speed', formatDecimal(piecesPerSecond, 2))
    if (showPresses) add('presses', formatDecimal(pressesPerPiece, 2))
    if (showAttack) add('attack', formatDecimal(attackPerMinute, 1))
    // The Finesse mode has its faults in the HUD.
    if (showFaults && faults !== undefined && !mode.refusesFaults) add('faults', formatNumber(faults))
    if (showRetro && quadShare !== undefined) add('quads', formatPercent(quadShare))
    if (showRetro && drought) {
      const pieces = drought(state.placed + (state.wait || state.over ? 0 : 1))
      add('drought', formatNumber(pieces), pieces >= LONG_DROUGHT ? 'behind' : undefined)
    }
    const gap = pace?.(values)
    if (showPace && gap) add('pace', gapText(gap), toneOf(gap, mode))
    const split = showPace ? describeSplits(state, best).at(-1) : undefined
    if (split) figures.push({ name: 'split', label: split.shortLabel, text: formatStopwatch(split.time) })
    return figures
  }
}
