import { MAX_FILE_BYTES, type OpenedFile } from '#shared/files'

/** An older browser never tells of a cancelled picker, so the next picker ends the wait for the last. */
let stopWaiting: (() => void) | undefined

export async function chooseFile(): Promise<OpenedFile | undefined> {
  stopWaiting?.()
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true })
  // iOS may discard an input that is not in the page. A dialog would not do, since it may close before the answer.
  document.body.append(input)
  await new Promise<void>((resolve) => {
    stopWaiting = resolve
    for (const type of ['change', 'cancel']) input.addEventListener(type, () => resolve())
    input.click()
  })
  input.remove()
  const file = input.files?.[0]
  return file && readFile(file)
}

/** Reads a file that the player has chosen, dropped or pasted. */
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
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
  return true
}
