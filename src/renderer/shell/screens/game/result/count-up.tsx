import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Stat } from '#engine/mode'
import type { Values } from '#engine/rules/rules'
import { useApp } from '../../../app/context'
import { statText } from '../../../widgets/stat'

/** The count ticks this many times at most. */
const TICKS = 8

/**
 * Shows a result's leading figure, which counts up from nothing. The text is final from the start, and the count is drawn
 * over it. The count follows a CSS animation, so whatever ends or forbids animations ends the count too.
 */
export function CountUp({ stat, values }: { stat: Stat; values: Values }): JSX.Element {
  const { sounds } = useApp()
  const counter = useRef<HTMLSpanElement>(null)
  const final = values[stat.name] ?? 0
  useLayoutEffect(() => {
    const element = counter.current!
    let [frame, ticks] = [0, 0]
    function draw(): void {
      const progress = element.getAnimations()[0]?.effect?.getComputedTiming().progress ?? 1
      const eased = 1 - (1 - progress) ** 3
      element.dataset.count = statText(stat, { ...values, [stat.name]: Math.round(final * eased) })
      const due = Math.floor(eased * Math.min(final, TICKS))
      if (due > ticks) sounds.play('tally')
      ticks = due
      if (progress < 1) frame = requestAnimationFrame(draw)
    }
    element.addEventListener('animationstart', draw)
    return () => {
      element.removeEventListener('animationstart', draw)
      cancelAnimationFrame(frame)
    }
  }, [])
  return (
    <span class="count-up" data-value={final}>
      <span>{statText(stat, values)}</span>
      <span aria-hidden="true" ref={counter} />
    </span>
  )
}
