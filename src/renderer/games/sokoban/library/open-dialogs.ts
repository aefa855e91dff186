// The dialogs, their text and their styles are loaded when one is first opened.
import type { Host } from '#engine/host'
import { loadCatalogues } from '#engine/locale'
import { reasonOf } from '#shared/errors'
import type { Level } from '../files/collection'

function withDialogs(host: Host, open: (dialogs: typeof import('./dialogs')) => void): void {
  import('./dialogs')
    .then(async (dialogs) => (await loadCatalogues(), open(dialogs)))
    .catch((error: unknown) => host.notify('error', () => reasonOf(error)))
}

export const openLibrary = (host: Host): void => withDialogs(host, ({ showLibrary }) => showLibrary(host))

/** `onRevealed` hears when the player watches or copies a solution that is not their own. */
export const openSolutions = (host: Host, level: Level, onRevealed: () => void): void =>
  withDialogs(host, ({ showSolutions }) => showSolutions(host, level, onRevealed))
