import type { FileOpener } from '#engine/game'
import { loadCatalogues } from '#engine/locale'

async function loadOpener(): Promise<FileOpener> {
  const { opener } = await import('./open')
  await loadCatalogues()
  return opener
}

/** The code that reads files, and its text, are loaded only when a file is first opened. */
export const files: FileOpener = {
  fit: async (sample) => (await loadOpener()).fit(sample),
  open: async (file, host) => (await loadOpener()).open(file, host),
}
