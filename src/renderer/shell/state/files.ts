import { signal } from '@preact/signals'
import { formatNumber, messages } from '#engine/locale'
import { additions, fullBackup, importAdditions } from '#engine/storage/backups'
import { platform } from '#platform/index'
import { reasonOf } from '#shared/errors'
import { MAX_FILE_MEGABYTES, type OpenedFile } from '#shared/files'
import { GAME_IDS } from '#shared/games'
import type { Refusal } from '#shared/messages/en'
import { looksLikeBackup, readBackup, writeBackup, type Backup } from '#shared/stored/backup'
import { gameOf } from '../../games'
import { dayOf } from '../daily/days'
import { goHome } from './arcade'
import { dialog, interrupt, openDialog, sitting } from './screen'
import { hostOf } from './host'
import { dismiss, notify } from './notices'
import { stores } from './profile'
import { saveFile } from './sharing'

/** A backup that has been opened, and waits for the player's yes. */
export interface Offer {
  readonly name: string
  readonly backup: Backup
  readonly whole: boolean
  /** The part of it that importing would add. */
  readonly added: Backup
}

export const offer = signal<Offer | undefined>(undefined)

/** Enough of a file to tell what it is. */
const SAMPLE_LENGTH = 262_144

export async function exportBackup(): Promise<void> {
  interrupt()
  const date = dayOf(new Date())
  try {
    const text = writeBackup(await fullBackup(stores))
    await saveFile(`quarterless-backup-${date}.json`, text, ({ backup }) => backup.exported)
  } catch (error) {
    notify('error', 'file', ({ files }) => files.saveFailed(reasonOf(error)))
  }
}

export async function chooseFile(): Promise<void> {
  interrupt()
  const file = await platform.chooseFile()
  if (file) await openFile(file)
}

/** The game on screen has the first say, since moves mean something only there. */
export async function openText(text: string): Promise<void> {
  if ((await import('#shared/challenge-code')).looksLikeCode(text)) {
    // The dialog stays, so that a slip can be put right.
    const refusal = (await import('../replays/codes')).playCode(text)
    return refusal ? notify('error', 'file', refusal) : dismiss('file')
  }
  if (dialog.peek() === 'paste') dialog.value = undefined
  if (!sitting.peek()?.play.view.paste?.(text))
    await openFile({ name: messages().files.pasted, bytes: new TextEncoder().encode(text) })
}

/** A file is told by its content, never by its name. */
export async function openFile(file: OpenedFile): Promise<void> {
  interrupt()
  const refuse = (reason: Refusal): void =>
    notify('error', 'file', (all) => all.files.cannotOpen(file.name, reason(all)))
  if ('problem' in file) {
    const { problem } = file
    return refuse(({ files }) =>
      problem === 'too-large' ? files.tooLarge(formatNumber(MAX_FILE_MEGABYTES)) : files.problems[problem],
    )
  }
  try {
    const gzipped = file.bytes[0] === 0x1f && file.bytes[1] === 0x8b
    const refusal = await (gzipped
      ? (await import('../replays/open')).watch(file.bytes)
      : openTextFile(file.name, file.bytes))
    if (refusal) refuse(refusal)
  } catch (error) {
    refuse(() => reasonOf(error))
  }
}

interface TextFile {
  readonly name: string
  readonly text: string
}

async function openTextFile(name: string, bytes: Uint8Array): Promise<Refusal | undefined> {
  const text = (await import('#shared/decode-text')).decodeText(bytes)
  const sample = text.slice(0, SAMPLE_LENGTH)
  return looksLikeBackup(sample) ? offerBackup({ name, text }) : openInGame({ name, text }, sample)
}

async function offerBackup({ name, text }: TextFile): Promise<Refusal | undefined> {
  const reading = readBackup(text)
  if ('problem' in reading) return ({ files }) => files.problems[reading.problem]
  offer.value = { name, ...reading, added: additions(await fullBackup(stores), reading.backup) }
  openDialog('import')
  return undefined
}

async function openInGame(file: TextFile, sample: string): Promise<Refusal | undefined> {
  const readers = await Promise.all(GAME_IDS.map(async (game) => ({ game, files: (await gameOf(game).load()).files })))
  const [best] = readers
    .map((reader) => ({ ...reader, fit: reader.files?.fit(sample) ?? 0 }))
    .sort((a, b) => b.fit - a.fit)
  return best?.files && best.fit > 0 ? best.files.open(file, hostOf(best.game)) : ({ files }) => files.problems.unknown
}

export function importBackup({ added }: Offer): void {
  // The run on screen may be one that is about to be replaced.
  goHome()
  importAdditions(stores, added)
  offer.value = undefined
  notify('news', 'file', ({ backup }) => backup.imported)
}
