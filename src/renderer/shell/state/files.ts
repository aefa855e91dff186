import { signal } from '@preact/signals'
import { formatNumber } from '#engine/locale'
import { additions, everything, takeIn } from '#engine/profile/backups'
import { platform } from '#platform/index'
import { decodeText } from '#shared/decode-text'
import { reasonOf } from '#shared/errors'
import { MAX_FILE_MEGABYTES, type FileProblem, type OpenedFile } from '#shared/files'
import { readBackup, writeBackup, type Backup, type BackupProblem } from '#shared/stored/backup'
import { goHome, interrupt, openDialog } from './arcade'
import { tell } from './notices'
import { stores } from './profile'

/** A backup that has been opened, and waits for the player's yes. */
export interface Offer {
  readonly name: string
  readonly backup: Backup
  readonly whole: boolean
  /** The part of it that importing would add. */
  readonly added: Backup
}

export const offer = signal<Offer | undefined>(undefined)

export async function exportBackup(): Promise<void> {
  interrupt()
  const today = new Date()
  const date = [today.getFullYear(), today.getMonth() + 1, today.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-')
  try {
    const saved = await platform.saveFile(`quarterless-backup-${date}.json`, writeBackup(await everything(stores)))
    if (saved) tell('news', 'file', (words) => words.backup.exported)
  } catch (error) {
    tell('error', 'file', (words) => words.backup.exportFailed(reasonOf(error)))
  }
}

export async function chooseFile(): Promise<void> {
  interrupt()
  const file = await platform.chooseFile()
  if (file) await openFile(file)
}

/** A file is told by its content, never by its name. */
export async function openFile(file: OpenedFile): Promise<void> {
  interrupt()
  const reading = 'bytes' in file ? readBackup(decodeText(file.bytes)) : file
  if ('problem' in reading) return refuse(file.name, reading.problem)
  offer.value = { name: file.name, ...reading, added: additions(await everything(stores), reading.backup) }
  openDialog('import')
}

export function importBackup({ added }: Offer): void {
  // The run on screen may be one that is about to be replaced.
  goHome()
  takeIn(stores, added)
  offer.value = undefined
  tell('news', 'file', (words) => words.backup.imported)
}

function refuse(name: string, problem: FileProblem | BackupProblem): void {
  tell('error', 'file', ({ files }) =>
    files.cannotOpen(
      name,
      problem === 'too-large' ? files.tooLarge(formatNumber(MAX_FILE_MEGABYTES)) : files.problems[problem],
    ),
  )
}
