import type { JSX } from 'preact'
import { isPadButton } from '#engine/input/pad'
import type { GameId } from '#shared/games'
import { device } from '../input/device'
import { actionLabel, actionsOf } from '../state/bindings'
import { ButtonCap } from './button-cap'
import { GestureList } from './gesture-list'

/** A game's controls on the device that was last used. `brief` leaves out second buttons and minor actions. */
export function ControlsList({ game, brief = false }: { game: GameId; brief?: boolean }): JSX.Element {
  if (device.value === 'touch') return <GestureList game={game} />
  return (
    <dl class="controls">
      {Object.entries(actionsOf(game)).map(([name, { buttons, minor }]) => {
        const shown = buttons.filter((button) => isPadButton(button) === (device.value === 'pad'))
        if (shown.length === 0 || (brief && minor)) return null
        return (
          <div key={name}>
            <dt>{actionLabel(game, name)}</dt>
            <dd>
              {shown.slice(0, brief ? 1 : undefined).map((button) => (
                <ButtonCap key={button} button={button} />
              ))}
            </dd>
          </div>
        )
      })}
    </dl>
  )
}
