import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron'
import * as v from 'valibot'
import { detailsOf } from '#shared/errors'
import type { Messages } from '#shared/messages/en'
import { fieldFormat } from '#shared/stored/field-format'
import { openFilters, saveFilter, withExtension } from './file-filters'
import { appendToLog } from './storage/log'
import { StoreFile } from './storage/store-file'

const FORMAT = fieldFormat<{ folder: string }>({ folder: v.string() }, [])

/**
 * Shows the system's Open and Save dialogs. Both start in the folder that was last used, in this launch or an earlier
 * one.
 */
export class FileDialogs {
  readonly #window: BrowserWindow
  readonly #dataFolder: string
  readonly #messages: () => Messages
  #store?: StoreFile<{ folder?: string }>

  constructor(window: BrowserWindow, dataFolder: string, messages: () => Messages) {
    this.#window = window
    this.#dataFolder = dataFolder
    this.#messages = messages
  }

  /** Resolves with a path, unless the player cancels. */
  async askWhatToOpen(): Promise<string | undefined> {
    const { filePaths } = await dialog.showOpenDialog(this.#window, {
      defaultPath: this.#startFolder(),
      filters: openFilters(this.#messages().files.kinds),
      properties: ['openFile'],
    })
    const [path] = filePaths
    if (path) this.#rememberFolderOf(path)
    return path
  }

  async askWhereToSave(suggestedName: string): Promise<string | undefined> {
    const filter = saveFilter(suggestedName, this.#messages().files.kinds)
    const path = await this.#showSaveDialog(join(this.#startFolder(), suggestedName), filter)
    if (path) this.#rememberFolderOf(path)
    return path
  }

  async #showSaveDialog(defaultPath: string, filter: FileFilter): Promise<string | undefined> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.#window, {
      defaultPath,
      filters: [filter],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    if (canceled) return undefined
    const path = withExtension(filePath, filter)
    // The system has asked about overwriting only the name that was typed, so it must ask again about the full one.
    return path !== filePath && existsSync(path) ? this.#showSaveDialog(path, filter) : path
  }

  /** The file is read at the first dialog, so that a launch does not wait for it. */
  get #remembered(): StoreFile<{ folder?: string }> {
    return (this.#store ??= new StoreFile(this.#dataFolder, 'dialogs', FORMAT))
  }

  #startFolder(): string {
    const { folder } = this.#remembered.value
    return folder && existsSync(folder) ? folder : app.getPath('documents')
  }

  #rememberFolderOf(path: string): void {
    try {
      this.#remembered.write({ folder: dirname(path) })
    } catch (error) {
      appendToLog(this.#dataFolder, detailsOf(error))
    }
  }
}
