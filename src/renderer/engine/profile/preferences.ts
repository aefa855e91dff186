import { signal, type ReadonlySignal } from '@preact/signals'
import type { Storage } from '#platform/platform'
import { DEFAULT_SETTINGS, type Settings } from '#shared/stored/settings'
import type { WriteQueue } from './write-queue'

/** The settings in force. Only what the player has changed is stored. */
export class Preferences {
  readonly #settings = signal(DEFAULT_SETTINGS)
  readonly #storage: Storage
  readonly #writes: WriteQueue

  constructor(storage: Storage, writes: WriteQueue) {
    this.#storage = storage
    this.#writes = writes
  }

  get settings(): ReadonlySignal<Settings> {
    return this.#settings
  }

  /** Takes in what is already stored. */
  adopt(stored: Partial<Settings>): void {
    this.#settings.value = { ...this.#settings.peek(), ...stored }
  }

  set<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    this.adopt({ [name]: value })
    this.#writes.add(`setting ${name}`, () => this.#storage.saveSettings({ [name]: value }))
  }
}
