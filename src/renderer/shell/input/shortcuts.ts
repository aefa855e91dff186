import { platform } from '#platform/index'
import { COMMAND_IDS, shortcutOf, type CommandId } from '#shared/commands'

/** A browser keeps the rest for itself: its tabs, its address bar, its own full screen. */
const IN_BROWSER: ReadonlySet<CommandId> = new Set(['game.undo', 'game.redo', 'app.help', 'app.settings'])

const COMMAND_KEY = platform.system === 'mac' ? 'Cmd' : 'Ctrl'

/** The keys of a command's shortcut, modifiers first, if it has one here. */
export function keysOfShortcut(id: CommandId): string[] | undefined {
  if (!platform.native && !IN_BROWSER.has(id)) return undefined
  return shortcutOf(id, platform.system)?.replace('Control', 'Ctrl').replace('CmdOrCtrl', COMMAND_KEY).split('+')
}

/** The page sees a key before the native menu does, and in full screen on Windows there is no menu. */
export function commandOfKey(event: KeyboardEvent): CommandId | undefined {
  const modifiers = { Ctrl: event.ctrlKey, Cmd: event.metaKey, Shift: event.shiftKey, Alt: event.altKey }
  // Letters go by the layout if it is a Latin one, and digits by position, since AZERTY has them behind Shift.
  const latin = /^([!-~]|F\d+)$/.test(event.key) && !event.code.startsWith('Digit')
  const key = latin ? event.key.toUpperCase() : event.code.replace(/^(Key|Digit)/, '')
  return COMMAND_IDS.find((id) => {
    const keys = keysOfShortcut(id)
    return keys?.at(-1) === key && Object.entries(modifiers).every(([name, down]) => keys.includes(name) === down)
  })
}
