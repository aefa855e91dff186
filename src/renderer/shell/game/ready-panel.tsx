import type { JSX } from 'preact'
import { localised, messages } from '#engine/locale'
import { gameOf } from '../../games'
import { device } from '../input/device'
import { takeNewOptions } from '../state/again'
import { isSideRun, keyOf } from '../state/slots'
import { CommandButton } from '../widgets/command-button'
import { ControlsList } from '../widgets/controls-list'
import { modeName } from '../widgets/stat'
import { Steppers } from '../widgets/steppers'
import { Panel } from './panel'
import type { SittingProps } from './props'

export function ReadyPanel({ sitting }: SittingProps): JSX.Element {
  const { game, mode, play, run } = sitting
  const { ready, keys } = messages()
  return (
    <Panel class="ready" title={modeName(sitting)}>
      <p class="quiet">{localised(gameOf(game).text).modes[mode]?.about}</p>
      <ControlsList game={game} mode={mode} />
      <Steppers
        ref={sitting}
        fixed={isSideRun(keyOf(run.header)) ? run.header.options : undefined}
        changed={() => void takeNewOptions()}
      />
      <button class="button primary prompt" autofocus onClick={() => play.session.start(performance.now())}>
        {device.value === 'touch' ? ready.start : ready.prompt(device.value === 'pad' ? 'A' : keys.Space)}
      </button>
      <CommandButton command={sitting.levels ? 'game.levels' : 'game.modes'} />
    </Panel>
  )
}
