import { platform } from '#platform/index'
import { reasonOf } from '#shared/errors'
import type { Messages } from '#shared/messages/en'
import { notify } from './notices'

export async function saveFile(
  name: string,
  content: string | Uint8Array,
  done = (messages: Messages): string => messages.files.saved,
): Promise<void> {
  try {
    if (await platform.saveFile(name, content)) notify('news', 'file', done)
  } catch (error) {
    notify('error', 'file', (messages) => messages.files.saveFailed(reasonOf(error)))
  }
}

export async function copyText(text: string): Promise<void> {
  try {
    await platform.copy(text)
    notify('news', 'file', (messages) => messages.files.copied)
  } catch (error) {
    notify('error', 'file', (messages) => messages.files.copyFailed(reasonOf(error)))
  }
}
