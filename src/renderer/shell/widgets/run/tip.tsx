import type { JSX } from 'preact'
import { dailyTwistOf, twistAbout } from '../daily/labels'
import type { ShownRunProps } from './props'

export function Tip({ shown: { game, run, levels, display } }: ShownRunProps): JSX.Element | null {
  const { level } = run.header
  // A real-time run has explained its twist on the start screen.
  const twist = run.realTime ? undefined : dailyTwistOf(run.header)
  const tip = level ? levels?.note?.(level.number) : display.view.note?.() || (twist && twistAbout(game, twist.id))
  return tip ? <p class="tip">{tip}</p> : null
}
