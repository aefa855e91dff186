import { MAX_FILE_BYTES, type OpenedFile } from '#shared/files'

export async function chooseFile(): Promise<OpenedFile | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file' })
  await new Promise((resolve) => {
    input.addEventListener('change', resolve)
    input.addEventListener('cancel', resolve)
    input.click()
  })
  const file = input.files?.[0]
  return file && readFile(file)
}

/** A file that the player has chosen, dropped or pasted. */
export async function readFile(file: File): Promise<OpenedFile> {
  const { name } = file
  if (file.size > MAX_FILE_BYTES) return { name, problem: 'too-large' }
  return file.arrayBuffer().then(
    (buffer) => ({ name, bytes: new Uint8Array(buffer) }),
    () => ({ name, problem: 'unreadable' }),
  )
}

export async function saveFile(name: string, content: string | Uint8Array): Promise<boolean> {
  const href = URL.createObjectURL(new Blob([content.slice()], { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  // Safari reads it only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
  return true
}
