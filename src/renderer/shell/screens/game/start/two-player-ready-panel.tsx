import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { localised, messages } from '#engine/locale'
import { playerOption } from '#engine/players'
import { Icon } from '#widgets/icon'
import { gameOf } from '../../../../games'
import { useApp } from '../../../app/context'
import { handicapsOf } from '../../../app/runs/modes'
import { modeName, optionText } from '../../../widgets/names'
import { SeatControls } from '../../../widgets/seat-controls'
import { Panel } from '../panel'
import type { GameScreenProps } from '../props'
import { ChangePlayersButton, LostPads } from '../seat-buttons'
import { SeatCards } from '../seat-cards'
import { gameText } from '../text'
import { PlayerOptions } from './player-options'
import { StartButton } from './ready-panel'
import { RunOptions } from './run-options'

function HandicapBadges({ screen, player }: GameScreenProps & { player: number }): JSX.Element {
  const { game, run } = screen
  const { options = {} } = run.header
  const { labels } = localised(gameOf(game).text)
  return (
    <p class="handicap-badges">
      {handicapsOf(screen, options, player).map((name) => (
        <span key={name} class="badge">
          {labels[name]} {optionText(game, name, options[playerOption(name, player)]!)}
        </span>
      ))}
    </p>
  )
}

/** Shows each player their colour, keys and options. Their handicaps can take the place of their keys. */
export function TwoPlayerReadyPanel({ screen }: GameScreenProps): JSX.Element {
  const { navigator } = useApp()
  const { game, mode, players } = screen
  const text = gameText().players
  const [showsHandicaps, setShowsHandicaps] = useState(false)
  return (
    <Panel class="ready two-players" title={modeName(screen)}>
      <p class="quiet">{showsHandicaps ? text.handicapsAbout : localised(gameOf(game).text).modes[mode]?.forTwo}</p>
      <SeatCards players={players}>
        {(player) => (
          <>
            {!showsHandicaps && <SeatControls modeRef={screen} player={player} />}
            <PlayerOptions screen={screen} player={player} handicaps={showsHandicaps} />
            {!showsHandicaps && <HandicapBadges screen={screen} player={player} />}
          </>
        )}
      </SeatCards>
      <LostPads screen={screen} />
      <div class="shared-options">
        <RunOptions screen={screen} />
      </div>
      <StartButton screen={screen} />
      <div class="pair">
        <button class="button" aria-pressed={showsHandicaps} onClick={() => setShowsHandicaps(!showsHandicaps)}>
          <Icon name="settings" />
          {text.handicaps}
        </button>
        <ChangePlayersButton screen={screen} />
        <button class="button" onClick={() => void navigator.openRun({ game, mode })}>
          <Icon name="player" />
          {messages().players.one}
        </button>
      </div>
    </Panel>
  )
}
