import type { JSX } from 'preact'
import { COMMON_ACTIONS, type Actions } from '#engine/input/actions'
import { localised, words } from '#engine/locale'
import type { GameId } from '#shared/games'
import { gameOf } from '../../games'
import { device } from '../input/device'
import { GestureList } from './gesture-list'
import { Icon, type IconName } from './icon'

const ARROW_ICONS: Readonly<Record<string, IconName>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
}

function keyName(code: string): string {
  const names: Readonly<Record<string, string>> = words().keys
  return names[code] ?? code.replace(/^(Key|Digit)|(Left|Right)$/, '').replace('Escape', 'Esc')
}

function Key({ code }: { code: string }): JSX.Element {
  const icon = ARROW_ICONS[code]
  if (!icon) return <kbd>{keyName(code)}</kbd>
  return (
    <kbd role="img" aria-label={keyName(code)}>
      <Icon name={icon} />
    </kbd>
  )
}

/** What each of a game's keys does. `brief` leaves out the second keys and those that every game has. */
export function ControlsList({ game, brief = false }: { game: GameId; brief?: boolean }): JSX.Element {
  if (device.value === 'touch') return <GestureList game={game} />
  const { actions: own, text } = gameOf(game)
  const actions: Actions = brief ? own : { ...own, ...COMMON_ACTIONS }
  const names: Readonly<Record<string, string>> = { ...words().actions, ...localised(text).actions }
  return (
    <dl class="controls">
      {Object.entries(actions).map(([name, { keys }]) => (
        <div key={name}>
          <dt>{names[name]}</dt>
          <dd>
            {keys.slice(0, brief ? 1 : undefined).map((code) => (
              <Key key={code} code={code} />
            ))}
          </dd>
        </div>
      ))}
    </dl>
  )
}
