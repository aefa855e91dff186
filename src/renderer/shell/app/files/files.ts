import type { WrittenText } from '#engine/game'
import { formatNumber, messages } from '#engine/locale'
import { reasonOf } from '#shared/errors'
import { fileOfBlob, isZip, MAX_FILE_BYTES, MAX_FILE_MEGABYTES, type OpenedFile } from '#shared/files'
import { GAME_IDS } from '#shared/games'
import type { Messages, Refusal } from '#shared/messages/en'
import { looksLikeBackup } from '#shared/stored/backup'
import type { App } from '../create-app'
import type { ImportPart } from './import-targets'

/** This much of a file is enough to tell what it is. */
const SAMPLE_LENGTH = 262_144

interface TextFile {
  readonly name: string
  readonly text: string
}

/** Opens and saves files and text, and tells the player how it went. */
export class Files {
  readonly #app: App
  /** A closing window waits for these imports and exports. */
  readonly #writesUnderWay = new Set<Promise<unknown>>()

  constructor(app: App) {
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
    const { screens, navigator, notices } = this.#app
    const { looksLikeCode, requestOfCode } = await import('../runs/codes')
    notices.dismiss('file')
    if (looksLikeCode(text) || screens.dialog.peek()?.name === 'code') {
      const request = await requestOfCode(text, this.#app)
      // The dialog stays open, so that a typing mistake can be corrected.
      if (typeof request === 'function') return notices.notify('error', 'file', request)
      return navigator.openRun(request)
    }
    if (screens.dialog.peek()?.name === 'paste') navigator.closeDialog()
    if (!screens.game.peek()?.liveRun.controller.paste?.(text))
      await this.open(fileOfBlob(messages().files.pasted, new Blob([text])))
  }

  async save(name: string, content: string | Uint8Array): Promise<void> {
    if (await this.#save(name, [content])) this.#reportSaved(({ files }) => files.saved)
  }

  copy(text: string): Promise<void> {
    return this.copyWritten({ text })
  }

  async copyWritten(written: WrittenText | Promise<WrittenText>): Promise<void> {
    try {
      const { text, caveat } = await written
      await this.#app.platform.copy(text)
      this.#app.notices.notify('news', 'file', caveat ?? (({ files }) => files.copied))
    } catch (error) {
      this.#app.notices.notify('error', 'file', ({ files }) => files.copyFailed(reasonOf(error)))
    }
  }

  async exportBackup(ids: readonly string[] = [this.#app.profiles.activeId]): Promise<void> {
    const { navigator, loader, notices } = this.#app
    navigator.interrupt()
    const { name, pieces, unread } = await (await loader.backups()).makeFile(ids)
    if (!(await this.#save(name, pieces))) return
    if (unread) notices.notify('error', 'file', (all) => all.backup.exportedWithout(unread(all)))
    else this.#reportSaved(({ backup }) => backup.exported)
  }

  importBackup(parts: readonly ImportPart[]): Promise<void> {
    // The run on screen may be one that is about to be replaced.
    this.#app.navigator.goHome()
    return this.#keepingWindowOpen(async () => (await this.#app.loader.backups()).import(parts))
  }

  /** Resolves once no import or export is under way. */
  async finished(): Promise<void> {
    await Promise.allSettled(this.#writesUnderWay)
  }

  async #open(file: OpenedFile): Promise<Refusal | undefined> {
    if ('problem' in file) return ({ files }) => files.problems[file.problem]
    const { decodeText, statedEncoding } = await import('#shared/decode-text')
    const start = await file.read(0, SAMPLE_LENGTH)
    if (looksLikeBackup(new TextDecoder(statedEncoding(start)).decode(start)))
      return (await this.#app.loader.backups()).offer(file)
    if (file.size > MAX_FILE_BYTES) return ({ files }) => files.tooLarge(formatNumber(MAX_FILE_MEGABYTES))

    const bytes = await file.read(0, file.size)
    const isGzipped = bytes[0] === 0x1f && bytes[1] === 0x8b
    if (isGzipped) return (await import('../replays/watch')).watchReplay(this.#app, bytes)
    if (isZip(bytes)) return this.#openZip(file.name, bytes)
    const text = decodeText(bytes)
    const { looksLikeCode, requestOfCode } = await import('../runs/codes')
    if (!looksLikeCode(text)) return this.#openInGame({ name: file.name, text })
    const request = await requestOfCode(text, this.#app)
    if (typeof request === 'function') return request
    await this.#app.navigator.openRun(request)
    return undefined
  }

  async #openZip(name: string, bytes: Uint8Array): Promise<Refusal | undefined> {
    for (const game of GAME_IDS) {
      const { files } = await this.#app.loader.gameModule(game)
      if (files?.openZip) return files.openZip({ name, bytes }, this.#app.hostOf(game))
    }
    return ({ files }) => files.problems.unknown
  }

  /** The game that the file fits best opens it. */
  async #openInGame(file: TextFile): Promise<Refusal | undefined> {
    const sample = file.text.slice(0, SAMPLE_LENGTH)
    const openers = await Promise.all(
      GAME_IDS.map(async (game) => {
        const { files } = await this.#app.loader.gameModule(game)
        return { game, files, fit: (await files?.fit(sample)) ?? 0 }
      }),
    )
    const [best] = openers.sort((a, b) => b.fit - a.fit)
    if (!best?.files || best.fit <= 0) return ({ files }) => files.problems.unknown
    return best.files.open(file, this.#app.hostOf(best.game))
  }

  /** Resolves with whether the file was saved. */
  async #save(name: string, pieces: Iterable<string | Uint8Array>): Promise<boolean> {
    try {
      return await this.#keepingWindowOpen(() => this.#app.platform.saveFile(name, pieces))
    } catch (error) {
      this.#app.notices.notify('error', 'file', ({ files }) => files.saveFailed(reasonOf(error)))
      return false
    }
  }

  /** A browser never says whether a download has reached the disk. */
  #reportSaved(saved: (all: Messages) => string): void {
    const { notices, platform } = this.#app
    notices.notify('news', 'file', platform.native ? saved : ({ files }) => files.downloading)
  }

  async #keepingWindowOpen<T>(write: () => Promise<T>): Promise<T> {
    const work = write()
    this.#writesUnderWay.add(work)
    this.#app.platform.warnBeforeClosing?.(true)
    try {
      return await work
    } finally {
      this.#writesUnderWay.delete(work)
      this.#app.platform.warnBeforeClosing?.(this.#writesUnderWay.size > 0)
    }
  }
}
