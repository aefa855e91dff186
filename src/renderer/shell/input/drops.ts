import { fileOfBlob } from '#shared/files'
import type { App } from '../app/create-app'
import { isTextField } from './text-fields'

/** Opens files and text that are dropped or pasted anywhere but in a field. */
export function listenToDrops({ files }: App): void {
  async function open(data: DataTransfer | null): Promise<void> {
    const [dropped, text] = [[...(data?.files ?? [])], data?.getData('text/plain')]
    for (const file of dropped) await files.open(fileOfBlob(file.name, file))
    if (dropped.length === 0 && text?.trim()) await files.openText(text)
  }
  addEventListener('dragover', (event) => event.preventDefault())
  addEventListener('drop', (event) => {
    event.preventDefault()
    void open(event.dataTransfer)
  })
  addEventListener('paste', ({ target, clipboardData }) => isTextField(target) || open(clipboardData))
}
