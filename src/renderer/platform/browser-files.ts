import { fileOfBlob, type OpenedFile } from '#shared/files'

/** Safari reads a download's address only after the click has returned, so the address is kept for this long. */
const DOWNLOAD_START_MS = 60_000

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
  return file && fileOfBlob(file.name, file)
}

export async function saveFile(name: string, pieces: Iterable<string | Uint8Array>): Promise<boolean> {
  const blobs: Blob[] = []
  for (const piece of pieces) {
    // A blob is kept outside the page's memory, and the page gets a turn between two pieces.
    blobs.push(new Blob([piece.slice()]))
    await blobs.at(-1)?.slice(0, 1).arrayBuffer()
  }
  const href = URL.createObjectURL(new Blob(blobs, { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS)
  return true
}
