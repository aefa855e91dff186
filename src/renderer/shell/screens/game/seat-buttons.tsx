import type { JSX } from 'preact'
import { BOTH_PLAYERS } from '#shared/stored/players'
import { Icon } from '#widgets/icon'
import { useApp } from '../../app/context'
import type { GameScreenProps } from './props'
import { gameText } from './text'

export function ChangePlayersButton({ screen: { game, mode } }: GameScreenProps): JSX.Element {
  const { navigator } = useApp()
  return (
    <button class="button" onClick={() => navigator.openDialog({ name: 'join', modeRef: { game, mode } })}>
      <Icon name="twoPlayers" />
      {gameText().players.change}
    </button>
  )
}

/** Says whose pad is missing, for as long as it is. */
export function LostPads({ screen }: GameScreenProps): JSX.Element {
  const { seats } = useApp()
  return (
    <>
      {BOTH_PLAYERS.filter((player) => seats.of(player).isPadLost).map((player) => (
        <p key={player} class="lost-pad" role="alert">
          {gameText().players.padLost(seats.nameOf(screen.players, player))}
        </p>
      ))}
    </>
  )
}
