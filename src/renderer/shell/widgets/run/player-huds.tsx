import { computed } from '@preact/signals'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { follow } from '#engine/follow'
import { BOTH_PLAYERS } from '#shared/stored/players'
import { useApp } from '../../app/context'
import { twoPlayerModeOf } from '../../app/runs/modes'
import { accentOf, PlayerName } from '../player-name'
import { HudValue } from './hud-value'
import type { ShownRunProps } from './props'

function PlayerHud({ shown, player }: ShownRunProps & { player: number }): JSX.Element {
  const { run, display, players } = shown
  const name = useApp().seats.nameOf(players, player)
  const values = useMemo(() => computed(() => (follow(display.values), run.valuesOf(player))), [display, run])
  return (
    <section class={`hud player-hud player-${player}`} style={accentOf(player)} aria-label={name} tabIndex={0}>
      <header>
        <PlayerName players={players} player={player} />
      </header>
      <div class="stats">
        {twoPlayerModeOf(shown).playerHud.map((stat) => (
          <HudValue key={stat.name} shown={shown} stat={stat} values={values} player={player} />
        ))}
      </div>
    </section>
  )
}

/** Shows each player's own values, in a run for two. */
export function PlayerHuds({ shown }: ShownRunProps): JSX.Element {
  return <>{shown.players && BOTH_PLAYERS.map((player) => <PlayerHud key={player} shown={shown} player={player} />)}</>
}
