import type { JSX } from 'preact'
import { formatNumber, localised, messages } from '#engine/locale'
import { modesForTwoOf } from '#shared/games'
import { Icon } from '#widgets/icon'
import { gameOf } from '../../../../games'
import { useApp } from '../../../app/context'
import { newestRules } from '../../../app/runs/modes'
import { openForTwo } from '../../../app/two-players/open-for-two'
import { CommandButton } from '../../../widgets/command-button'
import { ControlsList } from '../../../widgets/controls-list'
import { dailyTwistOf, twistAbout } from '../../../widgets/daily/labels'
import { modeName, twistName } from '../../../widgets/names'
import { DailyGoal } from '../daily-goal'
import { Panel } from '../panel'
import type { GameScreenProps } from '../props'
import { gameText } from '../text'
import { hasUsed } from '../used-keys'
import { RunOptions } from './run-options'

export function StartButton({ screen: { liveRun } }: GameScreenProps): JSX.Element {
  const device = useApp().input.device.value
  const { ready, keys } = messages()
  return (
    <button class="button primary prompt" autofocus onClick={() => liveRun.session.start(performance.now())}>
      {device === 'touch' ? ready.start : gameText().startPrompt(device === 'pad' ? 'A' : keys.Space)}
    </button>
  )
}

function descriptionOf(screen: GameScreenProps['screen']): string | undefined {
  const { rules } = screen.run.header
  if (screen.racedReplay) return gameText().raceAbout
  // A mode's own description is of its newest rules.
  if (rules < newestRules(screen)) return messages().olderRules(formatNumber(rules))
  return localised(gameOf(screen.game).text).modes[screen.mode]?.about
}

export function ReadyPanel({ screen }: GameScreenProps): JSX.Element {
  const app = useApp()
  const { game, mode, run } = screen
  const { commands } = messages()
  const twist = dailyTwistOf(run.header)
  return (
    <Panel class="ready" title={twist ? twistName(game, twist.id) : modeName(screen)}>
      <p class={twist ? 'twist' : 'quiet'}>{twist ? twistAbout(game, twist.id) : descriptionOf(screen)}</p>
      <DailyGoal screen={screen} />
      <ControlsList game={game} run={run.header} isListed={(row) => !hasUsed(app, game, row, app.input.device.value)} />
      {/* A twist fixes the options, and its description says what they mean. */}
      {!twist && <RunOptions screen={screen} />}
      {screen.liveRun.controller.readyNote?.()}
      <StartButton screen={screen} />
      <div class="pair">
        <CommandButton command={screen.levels ? 'game.levels' : 'game.modes'} />
        {modesForTwoOf(game).includes(mode) && (
          <button class="button" onClick={() => void openForTwo(app, screen)}>
            <Icon name="twoPlayers" />
            {commands['app.twoPlayers']}
          </button>
        )}
      </div>
    </Panel>
  )
}
