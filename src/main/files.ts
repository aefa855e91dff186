import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { MAX_FILE_BYTES, type OpenedFile } from '#shared/files'

/** Reads a path that came from the player, by a dialog, the command line or the system. */
export async function readChosenFile(path: string): Promise<OpenedFile> {
  const name = basename(path)
  try {
    const facts = await stat(path)
    if (!facts.isFile()) return { name, problem: facts.isDirectory() ? 'folder' : 'unreadable' }
    return facts.size > MAX_FILE_BYTES ? { name, problem: 'too-large' } : { name, bytes: await readFile(path) }
  } catch (error) {
    return { name, problem: (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'missing' : 'unreadable' }
  }
}
