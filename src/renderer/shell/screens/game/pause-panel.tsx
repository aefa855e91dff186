import type { JSX } from 'preact'
import { CommandButton } from '../../widgets/command-button'
import { ControlsList } from '../../widgets/controls-list'
import { SeatControls } from '../../widgets/seat-controls'
import { Panel } from './panel'
import type { GameScreenProps } from './props'
import { ChangePlayersButton, LostPads } from './seat-buttons'
import { SeatCards } from './seat-cards'
import { gameText } from './text'

function Keys({ screen }: GameScreenProps): JSX.Element {
  const { game, run, players } = screen
  if (!players) return <ControlsList game={game} run={run.header} />
  return <SeatCards players={players}>{(player) => <SeatControls modeRef={screen} player={player} />}</SeatCards>
}

export function PausePanel({ screen }: GameScreenProps): JSX.Element {
  return (
    <Panel class={screen.players ? 'pause two-players' : 'pause'} title={gameText().pause.title}>
      {screen.players && <LostPads screen={screen} />}
      <Keys screen={screen} />
      <CommandButton command="game.resume" variant="primary" />
      <CommandButton command="game.restart" />
      <div class="choices">
        <CommandButton command="game.modes" />
        <CommandButton command="game.more" />
        {screen.players && <ChangePlayersButton screen={screen} />}
        <CommandButton command="app.settings" />
        <CommandButton command="game.home" label={gameText().pause.quit} />
      </div>
    </Panel>
  )
}
