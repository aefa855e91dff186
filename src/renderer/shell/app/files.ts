import { formatNumber, messages } from '#engine/locale'
import { additions, fullBackup, importAdditions } from '#engine/storage/backups'
import { reasonOf } from '#shared/errors'
import { MAX_FILE_MEGABYTES, type OpenedFile } from '#shared/files'
import { GAME_IDS } from '#shared/games'
import type { Messages, Refusal } from '#shared/messages/en'
import { looksLikeBackup, readBackup, writeBackup, type Backup } from '#shared/stored/backup'
import type { App } from './create-app'
import { dayOf } from './daily'

/** This much of a file is enough to tell what it is. */
const SAMPLE_LENGTH = 262_144

interface TextFile {
  readonly name: string
  readonly text: string
}

type Parts = Pick<
  App,
  'platform' | 'profile' | 'deviceSettings' | 'notices' | 'screens' | 'navigator' | 'loader' | 'daily' | 'hostOf'
>

/** Opens and saves files and text, and tells the player how it went. */
export class Files {
  readonly #app: Parts

  constructor(app: Parts) {
    this.#app = app
  }

  async choose(): Promise<void> {
    this.#app.navigator.interrupt()
    const file = await this.#app.platform.chooseFile()
    if (file) await this.open(file)
  }

  /** A file is recognised by its content, never by its name. */
  async open(file: OpenedFile): Promise<void> {
    this.#app.navigator.interrupt()
    const refusal = await this.#open(file).catch(
      (error: unknown): Refusal =>
        () =>
          reasonOf(error),
    )
    if (refusal) this.#app.notices.notify('error', 'file', (all) => all.files.cannotOpen(file.name, refusal(all)))
  }

  /** Opens a challenge code, or offers the text to the game on screen, or else treats it as a file. */
  async openText(text: string): Promise<void> {
    const { screens, navigator, notices, daily } = this.#app
    const { looksLikeCode, requestOfCode } = await import('./codes')
    if (looksLikeCode(text)) {
      const request = await requestOfCode(text, daily.today.peek(), this.#app.loader)
      // The dialog stays open, so that a slip can be put right.
      if (typeof request === 'function') return notices.notify('error', 'file', request)
      notices.dismiss('file')
      return navigator.openRun(request)
    }
    if (screens.dialog.peek()?.name === 'paste') navigator.closeDialog()
    if (!screens.game.peek()?.liveRun.controller.paste?.(text))
      await this.open({ name: messages().files.pasted, bytes: new TextEncoder().encode(text) })
  }

  async save(
    name: string,
    content: string | Uint8Array,
    done = (all: Messages): string => all.files.saved,
  ): Promise<void> {
    try {
      if (await this.#app.platform.saveFile(name, content)) this.#app.notices.notify('news', 'file', done)
    } catch (error) {
      this.#reportSaveFailure(error)
    }
  }

  async copy(text: string): Promise<void> {
    try {
      await this.#app.platform.copy(text)
      this.#app.notices.notify('news', 'file', ({ files }) => files.copied)
    } catch (error) {
      this.#app.notices.notify('error', 'file', ({ files }) => files.copyFailed(reasonOf(error)))
    }
  }

  async exportBackup(): Promise<void> {
    this.#app.navigator.interrupt()
    try {
      const text = writeBackup(await fullBackup(this.#app))
      await this.save(`quarterless-backup-${dayOf(new Date())}.json`, text, ({ backup }) => backup.exported)
    } catch (error) {
      this.#reportSaveFailure(error)
    }
  }

  importBackup(added: Backup): void {
    // The run on screen may be one that is about to be replaced.
    this.#app.navigator.goHome()
    importAdditions(this.#app, added)
    this.#app.notices.notify('news', 'file', ({ backup }) => backup.imported)
  }

  async #open(file: OpenedFile): Promise<Refusal | undefined> {
    if ('problem' in file) {
      const { problem } = file
      return ({ files }) =>
        problem === 'too-large' ? files.tooLarge(formatNumber(MAX_FILE_MEGABYTES)) : files.problems[problem]
    }
    const { name, bytes } = file
    const isGzipped = bytes[0] === 0x1f && bytes[1] === 0x8b
    if (isGzipped) return this.#app.navigator.watchReplay(bytes)
    const text = (await import('#shared/decode-text')).decodeText(bytes)
    const sample = text.slice(0, SAMPLE_LENGTH)
    return looksLikeBackup(sample) ? this.#offerBackup({ name, text }) : this.#openInGame({ name, text }, sample)
  }

  async #offerBackup({ name, text }: TextFile): Promise<Refusal | undefined> {
    const reading = readBackup(text)
    if ('problem' in reading) return ({ files }) => files.problems[reading.problem]
    const added = additions(await fullBackup(this.#app), reading.backup)
    this.#app.navigator.openDialog({ name: 'import', fileName: name, ...reading, added })
    return undefined
  }

  /** The game that the file fits best opens it. */
  async #openInGame(file: TextFile, sample: string): Promise<Refusal | undefined> {
    const openers = await Promise.all(
      GAME_IDS.map(async (game) => {
        const { files } = await this.#app.loader.gameModule(game)
        return { game, files, fit: files?.fit(sample) ?? 0 }
      }),
    )
    const [best] = openers.sort((a, b) => b.fit - a.fit)
    if (!best?.files || best.fit <= 0) return ({ files }) => files.problems.unknown
    return best.files.open(file, this.#app.hostOf(best.game))
  }

  #reportSaveFailure(error: unknown): void {
    this.#app.notices.notify('error', 'file', ({ files }) => files.saveFailed(reasonOf(error)))
  }
}
