import { applyImport } from '#engine/backup/apply'
import { collectBackup, partOf, type Collected } from '#engine/backup/collect'
import { planImport, type ImportPlan } from '#engine/backup/plan'
import { formatList, formatNumber } from '#engine/locale'
import { slugOf, type ReadableFile } from '#shared/files'
import { GAME_IDS } from '#shared/games'
import type { Messages, Refusal } from '#shared/messages/en'
import type { Backup } from '#shared/stored/backup'
import { readBackupFile, writeBackupFile } from '#shared/stored/backup-file'
import { FIRST_PROFILE } from '#shared/stored/profiles'
import { uniqueId } from '#shared/unique-id'
import type { App } from '../create-app'
import { dayOf } from '../daily/daily'
import { inLocalIds, prepareTarget, suggestParts, type ImportPart } from './import-targets'
import { libraryItems } from './library-items'

/** A file is saved in pieces of about this many characters. */
const PIECE_LENGTH = 1_000_000
const MAX_NAMED_FILES = 3

interface BackupFile {
  readonly name: string
  readonly pieces: Iterable<string>
  /** Names what could not be read, and so is not in the file. */
  readonly unread?: (messages: Messages) => string
}

function* inPieces(texts: Iterable<string>): Generator<string> {
  let piece = ''
  for (const text of texts) {
    piece += text
    if (piece.length < PIECE_LENGTH) continue
    yield piece
    piece = ''
  }
  yield piece
}

type OnProgress = (done: number) => void

/** Returns how one of `count` equal steps reports to the progress of them all. */
const stepOf =
  (index: number, count: number, onProgress?: OnProgress): OnProgress =>
  (done) =>
    onProgress?.((index + done) / count)

type Parts = Pick<
  App,
  'profile' | 'profiles' | 'deviceSettings' | 'writeQueues' | 'notices' | 'screens' | 'navigator' | 'loader'
>

/** Makes, previews and imports backups. The loader fetches this file, so Home is up without it. */
export class Backups {
  readonly #app: Parts

  constructor(app: Parts) {
    this.#app = app
  }

  /** Makes a backup of some profiles. What belongs to the device goes with the first of them. */
  async makeFile(ids: readonly string[]): Promise<BackupFile> {
    const { notices, profiles } = this.#app
    const firstId = profiles.store.list.peek().firstId ?? uniqueId()
    if (firstId !== profiles.store.list.peek().firstId) profiles.store.change({ firstId })
    const [backups, files] = [Array<Backup>(), Array<string>()]
    await notices.track(
      (messages) => messages.backup.making,
      async (onProgress) => {
        for (const [index, id] of ids.entries()) {
          const { backup, unread } = await this.#collect(id, stepOf(index, ids.length, onProgress))
          const { name, picture } = profiles.infoOf(id)!
          backups.push({ ...(index === 0 ? backup : partOf(backup, 'profile')), owner: { id, name, picture, firstId } })
          files.push(...unread.map((file) => (id === FIRST_PROFILE ? file : `profiles/${id}/${file}`)))
        }
      },
    )
    const stores = [...new Set(ids.flatMap((id) => [...profiles.opened.get(id)!.unreadStores]))]
    const others = files.length - MAX_NAMED_FILES
    const unread = (messages: Messages): string =>
      formatList([
        ...stores.map((store) => messages.stores[store]),
        ...files.slice(0, MAX_NAMED_FILES),
        ...(others > 0 ? [messages.backup.moreFiles(formatNumber(others))] : []),
      ])
    const whose = backups.length === 1 ? (backups[0]?.owner?.name ?? '') : ''
    return {
      name: `${slugOf(`quarterless backup ${dayOf(new Date())} ${whose}`)}.json`,
      pieces: inPieces(writeBackupFile(backups)),
      unread: stores.length + files.length > 0 ? unread : undefined,
    }
  }

  /** Shows what importing a file would do. Resolves with why it cannot be imported, if so. */
  offer(file: ReadableFile): Promise<Refusal | undefined> {
    const { notices, navigator, profiles } = this.#app
    return notices.track(
      (messages) => messages.backup.reading,
      async (onProgress): Promise<Refusal | undefined> => {
        const reading = await readBackupFile(file, stepOf(0, 2, onProgress))
        if ('problem' in reading) return ({ files }) => files.problems[reading.problem]
        const parts = await suggestParts(reading.backups, profiles)
        const plans = await this.#planAll(parts, stepOf(1, 2, onProgress))
        navigator.openDialog({ name: 'import', fileName: file.name, parts, whole: reading.whole, plans })
        return undefined
      },
    )
  }

  /** Sends one part of the backup in the preview to another profile. The counts follow once they are worked out. */
  async retarget(index: number, target: string): Promise<void> {
    const { screens, navigator } = this.#app
    const shown = screens.dialog.peek()
    if (shown?.name !== 'import') return
    const changed = { ...shown, parts: shown.parts.with(index, { ...shown.parts[index]!, target }) }
    navigator.openDialog(changed)
    const plans = await this.#planAll(changed.parts)
    if (screens.dialog.peek() === changed) navigator.openDialog({ ...changed, plans })
  }

  /** Resolves once each write has been tried. The player hears "imported" only when every one has succeeded. */
  async import(parts: readonly ImportPart[]): Promise<void> {
    const { notices, profiles, deviceSettings } = this.#app
    for (const part of parts) prepareTarget(part, profiles)
    await notices.track(
      (messages) => messages.backup.importing,
      async (onProgress) => {
        for (const [index, part] of parts.entries()) {
          const profile = (await profiles.openStored(part.target))!
          // The preview's plan would undo whatever has changed since it was made.
          const plan = await this.#plan(part, parts)
          await applyImport({ deviceSettings, profile }, plan, stepOf(index, parts.length, onProgress))
        }
      },
    )
    const into = parts.length === 1 && profiles.list.peek().length > 1 ? profiles.infoOf(parts[0]?.target) : undefined
    void Promise.all(this.#app.writeQueues.map((writes) => writes.allWritten())).then(() =>
      notices.notify('news', 'file', (all) =>
        into ? all.backup.importedInto(profiles.nameOf(into)) : all.backup.imported,
      ),
    )
  }

  /** Reads a profile's data. For a profile that does not exist yet, it reads only the device's data. */
  async #collect(id: string, onProgress?: OnProgress): Promise<Collected> {
    const { profiles, deviceSettings } = this.#app
    const profile = await profiles.openStored(id)
    const collected = await collectBackup({ deviceSettings, profile: profile ?? profiles.active }, onProgress)
    return profile ? collected : { backup: partOf(collected.backup, 'device'), unread: [] }
  }

  async #planAll(parts: readonly ImportPart[], onProgress?: OnProgress): Promise<ImportPlan[]> {
    const plans: ImportPlan[] = []
    for (const [index, part] of parts.entries())
      plans.push(await this.#plan(part, parts, stepOf(index, parts.length, onProgress)))
    return plans
  }

  async #plan(part: ImportPart, parts: readonly ImportPart[], onProgress?: OnProgress): Promise<ImportPlan> {
    const modules = await Promise.all(GAME_IDS.map((game) => this.#app.loader.gameModule(game)))
    const ours = await this.#collect(part.target, onProgress)
    const theirs = inLocalIds(part, parts, this.#app.profiles)
    const merges = modules.flatMap((each) => each.mergeLibrary?.(ours.backup.blobs, theirs.blobs) ?? [])
    const items = libraryItems(ours.backup.blobs, theirs.blobs)
    return planImport(ours, theirs, [...merges, { items, read: [], damaged: [], writes: new Map() }])
  }
}
