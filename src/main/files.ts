import { readFile, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { writeFile } from 'atomically'
import { app, dialog, type BrowserWindow } from 'electron'
import { MAX_FILE_BYTES, type OpenedFile } from '#shared/files'

/** For a path that came from the player: from a dialog, the command line or the system. */
export async function readPlayersFile(path: string): Promise<OpenedFile> {
  const name = basename(path)
  try {
    const facts = await stat(path)
    if (!facts.isFile()) return { name, problem: facts.isDirectory() ? 'folder' : 'unreadable' }
    return facts.size > MAX_FILE_BYTES ? { name, problem: 'too-large' } : { name, bytes: await readFile(path) }
  } catch (error) {
    return { name, problem: (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'missing' : 'unreadable' }
  }
}

export async function chooseFile(window: BrowserWindow): Promise<OpenedFile | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: app.getPath('documents'),
    properties: ['openFile'],
  })
  return filePaths[0] ? readPlayersFile(filePaths[0]) : undefined
}

/** Returns whether the player went through with it. */
export async function saveFile(
  window: BrowserWindow,
  suggestedName: string,
  content: string | Uint8Array,
): Promise<boolean> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('documents'), suggestedName),
  })
  if (!canceled) await writeFile(filePath, Buffer.from(content))
  return !canceled
}
