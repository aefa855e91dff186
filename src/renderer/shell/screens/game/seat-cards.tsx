import type { ComponentChildren, JSX } from 'preact'
import { BOTH_PLAYERS, type Players } from '#shared/stored/players'
import { Icon } from '#widgets/icon'
import { accentOf, PlayerName } from '../../widgets/player-name'

interface Props {
  readonly players: Players | undefined
  readonly winner?: number
  readonly children: (player: number) => ComponentChildren
}

/** Shows a card for each of two players, in their colour and under their name. */
export function SeatCards({ players, winner, children }: Props): JSX.Element {
  return (
    <div class="seats">
      {BOTH_PLAYERS.map((player) => (
        <section key={player} class={player === winner ? 'seat winner' : 'seat'} style={accentOf(player)}>
          <h3>
            <PlayerName players={players} player={player} />
            {player === winner && <Icon name="trophy" />}
          </h3>
          {children(player)}
        </section>
      ))}
    </div>
  )
}
