import { app, Menu } from 'electron'
import type { MenuState } from '#shared/ipc'
import { systemOf } from '#shared/system'
import type { Gateway } from './gateway'
import { menuTemplate, profileItemId } from './menu-template'

/** The click of a chosen item comes after its menu has closed, and needs that menu still in place. */
const CLICK_DELAY_MS = 100

/** Installs the native menu. Returns the function that keeps it in step with the page. */
export function setUpMenu(push: Gateway['push']): (state: MenuState) => void {
  let state: MenuState = { language: 'en', commands: [], profiles: [] }
  let builtWith: string | undefined
  const open = new Set<Menu>()

  function choose(choice: Parameters<typeof push>[0]): void {
    push(choice)
    // Electron has just flipped the check mark, which is the page's to decide.
    refresh()
  }

  function build(): void {
    const template = menuTemplate({
      system: systemOf(process.platform),
      state,
      development: !app.isPackaged,
      run: (id) => choose({ type: 'command', id }),
      switchProfile: (id) => choose({ type: 'switch-profile', id }),
    })
    const menu = Menu.buildFromTemplate(template)
    // On macOS only the root menu reports that it opens, and on Windows and Linux only its submenus do.
    for (const each of [menu, ...menu.items.flatMap(({ submenu }) => submenu ?? [])]) {
      each.on('menu-will-show', () => {
        open.add(each)
        push({ type: 'interrupt' })
      })
      each.on('menu-will-close', () => {
        open.delete(each)
        setTimeout(refresh, CLICK_DELAY_MS)
      })
    }
    Menu.setApplicationMenu(menu)
  }

  function refresh(): void {
    // Older runtimes cannot relabel an item in place, and replacing a menu while it is open has crashed them.
    const names = state.profiles.map(({ id, name }) => [id, name])
    const labels = JSON.stringify([state.language, state.commands.map(({ label }) => label), names])
    if (labels !== builtWith && open.size === 0) {
      build()
      builtWith = labels
    }
    const profiles = state.profiles.map(({ id, checked }) => ({ id: profileItemId(id), enabled: true, checked }))
    for (const { id, enabled, checked } of [...state.commands, ...profiles]) {
      const item = Menu.getApplicationMenu()?.getMenuItemById(id)
      if (item) Object.assign(item, { enabled, checked })
    }
  }

  refresh()
  return (next) => {
    state = next
    refresh()
  }
}
