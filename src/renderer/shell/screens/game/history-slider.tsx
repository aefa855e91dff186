import type { JSX } from 'preact'
import { follow } from '#engine/follow'
import { formatNumber } from '#engine/locale'
import { Slider } from '#widgets/setting-rows'
import type { GameScreenProps } from './props'
import { gameText } from './text'

export function HistorySlider({ screen: { run, liveRun } }: GameScreenProps): JSX.Element | null {
  const history = run.rules.history?.(run.state)
  if (!history) return null
  follow(liveRun.values)
  const { at, length, start = 0 } = history
  return (
    <div class="history-slider">
      <Slider
        label={gameText().history}
        min={start}
        max={Math.max(start + 1, length)}
        step={1}
        format={formatNumber}
        value={at}
        change={(to) => liveRun.command('seek', [to])}
      />
    </div>
  )
}
