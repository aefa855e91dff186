import type { JSX } from 'preact'
import { isPadButton } from '#engine/input/pad'
import { messages } from '#engine/locale'
import { DIRECTIONS, isDirection } from '#engine/rules/grid'
import type { GameId } from '#shared/games'
import { device } from '../input/device'
import { actionLabel, actionsOf } from '../state/bindings'
import { ButtonCap } from './button-cap'
import { GestureList } from './gesture-list'

interface Row {
  readonly name: string
  readonly label: string
  readonly buttons: readonly string[]
}

const allRows = (game: GameId): Row[] =>
  Object.entries(actionsOf(game)).map(([name, { buttons }]) => ({
    name,
    label: actionLabel(game, name),
    buttons: buttons.filter((button) => isPadButton(button) === (device.value === 'pad')),
  }))

/** One button for each of a mode's main actions, with the four directions on one row. */
function briefRows(game: GameId, mode: string): Row[] {
  const actions = actionsOf(game)
  const rows = allRows(game)
    .filter(({ name }) => !actions[name]?.minor && actions[name]?.modes?.includes(mode) !== false)
    .map((row) => ({ ...row, buttons: row.buttons.slice(0, 1) }))
  const ways = rows.filter(({ name }) => isDirection(name))
  if (ways.length < DIRECTIONS.length) return rows
  const move = { name: 'move', label: messages().actions.move, buttons: ways.flatMap(({ buttons }) => buttons) }
  return [move, ...rows.filter((row) => !ways.includes(row))]
}

/** A game's controls on the device that was last used. Given a `mode`, it is the short list for that mode. */
export function ControlsList({ game, mode }: { game: GameId; mode?: string }): JSX.Element {
  if (device.value === 'touch') return <GestureList game={game} />
  const rows = mode === undefined ? allRows(game) : briefRows(game, mode)
  return (
    <dl class="controls">
      {rows
        .filter(({ buttons }) => buttons.length > 0)
        .map(({ name, label, buttons }) => (
          <div key={name}>
            <dt>{label}</dt>
            <dd>
              {buttons.map((button) => (
                <ButtonCap key={button} button={button} />
              ))}
            </dd>
          </div>
        ))}
    </dl>
  )
}
