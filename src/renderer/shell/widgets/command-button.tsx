import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { messages } from '#engine/locale'
import type { FixedCommandId } from '#shared/commands'
import { Icon, type IconName } from '#widgets/icon'
import { useApp } from '../app/context'

const ICONS: Readonly<Record<FixedCommandId, IconName>> = {
  'file.open': 'import',
  'file.paste': 'paste',
  'file.export': 'export',
  'game.home': 'home',
  'game.pause': 'pause',
  'game.resume': 'play',
  'game.restart': 'restart',
  'game.levels': 'levels',
  'game.modes': 'modes',
  'game.more': 'more',
  'game.hint': 'hint',
  'game.undo': 'undo',
  'game.redo': 'redo',
  'app.mute': 'sound',
  'app.twoPlayers': 'twoPlayers',
  'app.unfinished': 'bookmark',
  'app.records': 'trophy',
  'app.medals': 'medal',
  'app.daily': 'calendar',
  'app.drills': 'target',
  'app.music': 'music',
  'app.profiles': 'player',
  'app.settings': 'settings',
  'app.fullScreen': 'fullScreen',
  'app.help': 'help',
  'app.about': 'about',
}

interface Props {
  readonly command: FixedCommandId
  /** A `primary` button also takes the focus. A `collapsible` one may have its words hidden by its screen's styles. */
  readonly variant?: 'icon' | 'collapsible' | 'plain' | 'primary'
  readonly label?: string
}

/** Shows a button that runs a command. Wherever the command can change, it must also be the button's `key`. */
export function CommandButton({
  command,
  variant = 'plain',
  label = messages().commands[command],
}: Props): JSX.Element {
  const { commands } = useApp()
  const disabled = useComputed(() => !commands.isEnabled(command))
  const muted = command === 'app.mute' ? commands.isChecked(command) : undefined
  const tooltip = variant === 'icon' || variant === 'collapsible' ? label : undefined
  return (
    <button
      class={`button ${variant}`}
      data-command={command}
      disabled={disabled.value}
      autofocus={variant === 'primary'}
      aria-label={tooltip}
      title={tooltip}
      aria-pressed={muted}
      // A click must not leave the focus here, where the game's Space would press it again.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => commands.run(command)}
    >
      <Icon name={muted ? 'muted' : ICONS[command]} />
      {variant !== 'icon' && <span>{label}</span>}
    </button>
  )
}
