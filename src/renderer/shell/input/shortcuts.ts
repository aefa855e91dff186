import { COMMAND_IDS, type CommandId } from '#shared/commands'
import type { App } from '../app/create-app'

/**
 * Returns the command that a key is a shortcut for. The page must handle shortcuts, because it sees a key before the
 * native menu does, and in full screen on Windows there is no menu.
 */
export function commandOfKey({ commands }: App, event: KeyboardEvent): CommandId | undefined {
  const modifiers = { Ctrl: event.ctrlKey, Cmd: event.metaKey, Shift: event.shiftKey, Alt: event.altKey }
  // Letters go by the layout if it is a Latin one, and digits by position, since AZERTY has them behind Shift.
  const latin = /^([!-~]|F\d+)$/.test(event.key) && !event.code.startsWith('Digit')
  const key = latin ? event.key.toUpperCase() : event.code.replace(/^(Key|Digit)/, '')
  return COMMAND_IDS.find((id) => {
    const keys = commands.shortcutKeys(id)
    return keys?.at(-1) === key && Object.entries(modifiers).every(([name, down]) => keys.includes(name) === down)
  })
}
