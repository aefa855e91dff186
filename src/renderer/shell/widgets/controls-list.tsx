import type { JSX } from 'preact'
import type { Actions } from '#engine/input/actions'
import { isPadButton } from '#engine/input/pad'
import { messages } from '#engine/locale'
import { DIRECTIONS, isDirection } from '#engine/rules/grid'
import type { GameId } from '#shared/games'
import type { RunHeader } from '#shared/stored/run'
import { useApp } from '../app/context'
import { actionLabel } from '../app/controls/bindings'
import type { Device } from '../app/controls/input-state'
import { hasAction, lackedIn, type ModeRef } from '../app/runs/modes'
import { ButtonCap } from './button-cap'
import { GestureList } from './gesture-list'
import { modeName } from './names'

interface Row {
  readonly name: string
  readonly label: string
  readonly buttons: readonly string[]
}

type RunRef = ModeRef & Pick<RunHeader, 'rules' | 'options'>

interface Props {
  readonly game: GameId
  readonly run?: Pick<RunHeader, 'mode' | 'rules' | 'players' | 'options'>
  /** One of two players has bindings and a device of their own. */
  readonly actions?: Actions
  readonly device?: Device
  /** These are asked with each row's action, or `move` for the four directions. A faded row keeps its place. */
  readonly isListed?: (row: string) => boolean
  readonly isFaded?: (row: string) => boolean
}

const allRows = (game: GameId, actions: Actions, onPad: boolean): Row[] =>
  Object.entries(actions).map(([name, { buttons }]) => ({
    name,
    label: actionLabel(game, name),
    buttons: buttons.filter((button) => isPadButton(button) === onPad),
  }))

/** Returns one button for each of a mode's main actions, with the four directions on one row. */
function briefRows(all: readonly Row[], actions: Actions, run: RunRef): Row[] {
  const isHeld = (name: string): boolean => actions[name]?.instantIn?.includes(run.mode) === false
  const rows = all
    .filter(
      ({ name }) => !actions[name]?.minor && hasAction(run, run.rules, name) && !lackedIn(run, run).includes(name),
    )
    .map((row) => ({
      ...row,
      label: isHeld(row.name) ? messages().actions.retryHeld : row.label,
      buttons: row.buttons.slice(0, 1),
    }))
  const ways = rows.filter(({ name }) => isDirection(name))
  if (ways.length < DIRECTIONS.length) return rows
  const move = { name: 'move', label: messages().actions.move, buttons: ways.flatMap(({ buttons }) => buttons) }
  return [move, ...rows.filter((row) => !ways.includes(row))]
}

/** Names the mode beside an action that only one mode has. */
function fullRows(all: readonly Row[], actions: Actions, game: GameId): Row[] {
  return all.map((row) => {
    const [mode, ...others] = actions[row.name]?.modes ?? []
    return mode && others.length === 0 ? { ...row, label: `${row.label} (${modeName({ game, mode })})` } : row
  })
}

/** Lists a game's controls on the device that was last used. Given a `run`, it shows that run's short list. */
export function ControlsList({ game, run, isListed = () => true, isFaded, ...given }: Props): JSX.Element | null {
  const { input, bindings } = useApp()
  const { actions = bindings.actionsOf(game), device = input.device.value } = given
  if (device === 'touch') {
    if (!isListed('gestures')) return null
    const onScreen = Object.keys(actions).filter(
      (name) => actions[name]?.icon && (!run || hasAction({ ...run, game }, run.rules, name)),
    )
    const lacks = run && lackedIn({ ...run, game }, run)
    return <GestureList game={game} lacks={lacks} buttons={onScreen.map((name) => actionLabel(game, name))} />
  }
  const all = allRows(game, actions, device === 'pad')
  const rows = run ? briefRows(all, actions, { ...run, game }) : fullRows(all, actions, game)
  const shown = rows.filter(({ name, buttons }) => buttons.length > 0 && isListed(name))
  if (shown.length === 0) return null
  return (
    <dl class="controls">
      {shown.map(({ name, label, buttons }) => (
        <div key={name} class={isFaded?.(name) ? 'faded' : undefined}>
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
