import { language, messages } from '#engine/locale'
import { COMMAND_IDS, gameOfCommand, isFixedCommand, labelOf, shortcutOf, type CommandId } from '#shared/commands'
import type { MenuState } from '#shared/ipc'
import type { App } from '../create-app'
import { commandTable, type Command } from './command-table'

/** A browser keeps all other shortcuts for itself: its tabs, its address bar and its own full screen. */
const BROWSER_SHORTCUTS: ReadonlySet<CommandId> = new Set(['game.undo', 'game.redo', 'app.help', 'app.settings'])

/** Runs commands, and reports their states. The states are reactive. */
export class Commands {
  readonly #app: App
  #table?: ReturnType<typeof commandTable>

  constructor(app: App) {
    this.#app = app
  }

  isEnabled(id: CommandId): boolean {
    return this.#command(id).enabled?.() ?? true
  }

  isChecked(id: CommandId): boolean {
    return this.#command(id).checked?.() ?? false
  }

  run(id: CommandId): void {
    if (this.isEnabled(id)) this.#command(id).run()
  }

  /** Carries out one of the game's own actions, from a menu or a button. */
  perform(action: string): void {
    this.#app.navigator.closeAllDialogs()
    this.#app.screens.game.peek()?.liveRun.command(action)
  }

  /** Returns the keys of a command's shortcut, modifiers first, if it has one on this platform. */
  shortcutKeys(id: CommandId): string[] | undefined {
    const { native, system } = this.#app.platform
    if (!native && !BROWSER_SHORTCUTS.has(id)) return undefined
    const commandKey = system === 'mac' ? 'Cmd' : 'Ctrl'
    return shortcutOf(id, system)?.replace('Control', 'Ctrl').replace('CmdOrCtrl', commandKey).split('+')
  }

  menuState(): MenuState {
    const { profiles } = this.#app
    return {
      language: language.value,
      profiles: profiles.list.value.map((info) => ({
        id: info.id,
        name: profiles.nameOf(info),
        checked: info.id === profiles.activeId,
      })),
      commands: COMMAND_IDS.map((id) => ({
        id,
        label: this.#command(id).label?.() ?? labelOf(id, language.value, messages()),
        enabled: this.isEnabled(id),
        checked: this.isChecked(id),
      })),
    }
  }

  #command(id: CommandId): Command {
    if (isFixedCommand(id)) return (this.#table ??= commandTable(this.#app))[id]
    const { screens, navigator } = this.#app
    const game = gameOfCommand(id)
    return { checked: () => screens.game.value?.game === game, run: () => void navigator.openRun({ game }) }
  }
}
