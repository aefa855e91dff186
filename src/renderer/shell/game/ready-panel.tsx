import type { JSX } from 'preact'
import { formatNumber, localised, words } from '#engine/locale'
import { GAMES } from '#shared/games'
import { gameOf } from '../../games'
import { device } from '../input/device'
import { stepOption } from '../state/options'
import { optionsAt } from '../state/progress'
import { ControlsList } from '../widgets/controls-list'
import { Icon } from '../widgets/icon'
import type { SittingProps } from './props'
import { Panel } from './panel'

export function ReadyPanel({ sitting }: SittingProps): JSX.Element {
  const { game, play } = sitting
  const { labels } = localised(gameOf(game).text)
  const { ready, keys } = words()
  return (
    <Panel class="ready" title={localised(GAMES[game].title)}>
      <ControlsList game={game} brief />
      {Object.entries(optionsAt(sitting)).map(([name, value]) => (
        <div key={name} class="stepper" role="group" aria-label={labels[name]}>
          <span>{labels[name]}</span>
          <button class="button icon" aria-label={ready.less} onClick={() => stepOption(sitting, name, -1)}>
            <Icon name="minus" />
          </button>
          <b aria-live="polite">{formatNumber(value)}</b>
          <button class="button icon" aria-label={ready.more} onClick={() => stepOption(sitting, name, 1)}>
            <Icon name="plus" />
          </button>
        </div>
      ))}
      <button class="button primary prompt" autofocus onClick={() => play.session.start(performance.now())}>
        {device.value === 'touch' ? ready.start : ready.prompt(device.value === 'pad' ? 'A' : keys.Space)}
      </button>
    </Panel>
  )
}
