import type { JSX } from 'preact'
import { localised, messages } from '#engine/locale'
import { isSideRun, keyOf } from '#engine/storage/run-keys'
import { gameOf } from '../../../games'
import { useApp } from '../../app/context'
import { CommandButton } from '../../widgets/command-button'
import { ControlsList } from '../../widgets/controls-list'
import { modeName } from '../../widgets/stat'
import { Steppers } from '../../widgets/steppers'
import { DailyGoal } from './daily-goal'
import { Panel } from './panel'
import type { GameScreenProps } from './props'

export function ReadyPanel({ screen }: GameScreenProps): JSX.Element {
  const { navigator, input } = useApp()
  const { game, mode, liveRun, run } = screen
  const { ready, keys } = messages()
  return (
    <Panel class="ready" title={modeName(screen)}>
      <p class="quiet">{localised(gameOf(game).text).modes[mode]?.about}</p>
      <DailyGoal screen={screen} />
      <ControlsList game={game} mode={mode} />
      <Steppers
        modeRef={screen}
        fixed={isSideRun(keyOf(run.header)) ? run.header.options : undefined}
        changed={() => void navigator.applyOptions()}
      />
      <button class="button primary prompt" autofocus onClick={() => liveRun.session.start(performance.now())}>
        {input.device.value === 'touch' ? ready.start : ready.prompt(input.device.value === 'pad' ? 'A' : keys.Space)}
      </button>
      <CommandButton command={screen.levels ? 'game.levels' : 'game.modes'} />
    </Panel>
  )
}
