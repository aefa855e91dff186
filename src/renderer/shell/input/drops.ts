import { readFile } from '#platform/browser-files'
import { openFile, openText } from '../state/files'
import { isTextField } from '../state/front'

async function open(data: DataTransfer | null): Promise<void> {
  const [files, text] = [[...(data?.files ?? [])], data?.getData('text/plain')]
  for (const file of files) await openFile(await readFile(file))
  if (files.length === 0 && text?.trim()) await openText(text)
}

/** Files and text that are dropped or pasted anywhere but in a field. */
export function listenToDrops(): void {
  addEventListener('dragover', (event) => event.preventDefault())
  addEventListener('drop', (event) => {
    event.preventDefault()
    void open(event.dataTransfer)
  })
  addEventListener('paste', ({ target, clipboardData }) => isTextField(target) || open(clipboardData))
}
