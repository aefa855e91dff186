import type { JSX } from 'preact'
import { isPadButton } from '#engine/input/pad'
import type { GameId } from '#shared/games'
import { device } from '../input/device'
import { actionLabel, actionsOf } from '../state/bindings'
import { ButtonCap } from './button-cap'
import { GestureList } from './gesture-list'

/** A game's controls on the device that was last used. Given a `mode`, it is the short list for that mode. */
export function ControlsList({ game, mode }: { game: GameId; mode?: string }): JSX.Element {
  const brief = mode !== undefined
  if (device.value === 'touch') return <GestureList game={game} />
  return (
    <dl class="controls">
      {Object.entries(actionsOf(game)).map(([name, { buttons, minor, modes }]) => {
        const shown = buttons.filter((button) => isPadButton(button) === (device.value === 'pad'))
        if (shown.length === 0 || (brief && (minor || modes?.includes(mode) === false))) return null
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
