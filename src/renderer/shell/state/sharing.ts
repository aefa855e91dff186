import { platform } from '#platform/index'
import { reasonOf } from '#shared/errors'
import type { Messages } from '#shared/messages/en'
import { tell } from './notices'

export async function saveFile(
  name: string,
  content: string | Uint8Array,
  done = (words: Messages): string => words.files.saved,
): Promise<void> {
  try {
    if (await platform.saveFile(name, content)) tell('news', 'file', done)
  } catch (error) {
    tell('error', 'file', (words) => words.files.saveFailed(reasonOf(error)))
  }
}

export async function copyText(text: string): Promise<void> {
  try {
    await platform.copy(text)
    tell('news', 'file', (words) => words.files.copied)
  } catch (error) {
    tell('error', 'file', (words) => words.files.copyFailed(reasonOf(error)))
  }
}
