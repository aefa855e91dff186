import type { System } from '#shared/system'

/** The installer gives its shortcuts this id, which is the `appId` in `electron-builder.yml`. */
const APP_ID = 'app.quarterless.arcade'

/**
 * Windows takes a window, a pinned icon and a jump list for one app if they share this id. A run from npm gets none,
 * since its executable is a bare Electron that must not take the installed app's place on the taskbar.
 */
export const appUserModelId = (system: System, packaged: boolean): string | undefined =>
  system === 'windows' && packaged ? APP_ID : undefined
