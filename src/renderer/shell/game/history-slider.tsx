import type { JSX } from 'preact'
import { follow } from '#engine/follow'
import { formatNumber, messages } from '#engine/locale'
import { Slider } from '#widgets/setting-rows'
import type { SittingProps } from './props'

export function HistorySlider({ sitting: { run, play } }: SittingProps): JSX.Element | null {
  const history = run.rules.history?.(run.state)
  if (!history) return null
  follow(play.values)
  const { at, length } = history
  return (
    <div class="history-slider">
      <Slider
        label={messages().history}
        max={Math.max(1, length)}
        step={1}
        format={formatNumber}
        value={at}
        change={(to) => play.command('seek', [to])}
      />
    </div>
  )
}
