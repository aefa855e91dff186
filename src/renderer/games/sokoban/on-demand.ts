// The library, the editor and the exporter are not needed to play, so each is loaded when it is first used.
import type { Host } from '#engine/host'
import { loadCatalogues } from '#engine/locale'
import { reasonOf } from '#shared/errors'
import type { GivenLevel } from './editor/drafts'
import type { Collection, Level } from './files/collection'

/** Uses a module once it and its text have loaded, and tells the player if that fails. */
export function whenLoaded<Module>(host: Host, loading: Promise<Module>, use: (module: Module) => unknown): void {
  loading
    .then(async (module) => {
      await loadCatalogues()
      await use(module)
    })
    .catch((error: unknown) => host.notify('error', () => reasonOf(error)))
}

export const openLibrary = (host: Host): void =>
  whenLoaded(host, import('./library/dialogs'), ({ showLibrary }) => showLibrary(host))

/** `onRevealed` is called when the player watches or copies a solution that is not their own. */
export const openSolutions = (host: Host, level: Level, name: string, onRevealed: () => void): void =>
  whenLoaded(host, import('./library/dialogs'), ({ showSolutions }) => showSolutions({ host, level, name, onRevealed }))

export const openEditor = (host: Host, level?: GivenLevel): void =>
  whenLoaded(host, import('./editor/editor'), ({ showEditor }) => showEditor(host, level))

export const openOwnLevels = (host: Host): void =>
  whenLoaded(host, import('./editor/own-levels'), ({ showOwnLevels }) => showOwnLevels(host))

export const startExport = (host: Host, collection: Collection): void =>
  whenLoaded(host, import('./library/export'), ({ exportCollection }) => exportCollection(host, collection))
