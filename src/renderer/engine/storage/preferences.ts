import { computed, signal, type ReadonlySignal } from '@preact/signals'
import type { PlayerStorage } from '#platform/platform'
import { DEFAULT_SETTINGS, type Settings } from '#shared/stored/settings'
import type { WriteQueue } from './write-queue'

/** The settings. Only what the player has chosen is stored, so a default can improve. */
export class Preferences {
  readonly #chosen = signal<Partial<Settings>>({})
  readonly settings: ReadonlySignal<Settings> = computed(() => ({ ...DEFAULT_SETTINGS, ...this.#chosen.value }))
  #unsaved: Partial<Settings> = {}
  readonly #storage: PlayerStorage
  readonly #writes: WriteQueue

  constructor(storage: PlayerStorage, writes: WriteQueue) {
    this.#storage = storage
    this.#writes = writes
  }

  get chosen(): Partial<Settings> {
    return this.#chosen.peek()
  }

  get unsaved(): Partial<Settings> {
    return this.#unsaved
  }

  /** Takes in what is already stored. */
  adopt(stored: Partial<Settings>): void {
    this.#chosen.value = { ...this.chosen, ...stored }
  }

  change(changes: Partial<Settings>): void {
    this.adopt(changes)
    const unsaved = (this.#unsaved = { ...this.#unsaved, ...changes })
    this.#writes.add('settings', async () => {
      await this.#storage.saveSettings(unsaved)
      if (this.#unsaved === unsaved) this.#unsaved = {}
    })
  }
}
