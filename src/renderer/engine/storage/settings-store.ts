import { computed, signal, type ReadonlySignal } from '@preact/signals'
import type { PlayerStorage } from '#platform/platform'
import type { Settings } from '#shared/stored/settings'
import type { WriteQueue } from './write-queue'

/** Holds one part of the settings document. Only what has been chosen is stored, so that a default can improve. */
export class SettingsStore<Part extends Partial<Settings>> {
  readonly values: ReadonlySignal<Part>
  readonly #defaults: Part
  readonly #chosen = signal<Partial<Part>>({})
  #unsaved: Partial<Part> = {}
  readonly #storage: PlayerStorage
  readonly #writes: WriteQueue

  /** The fields of `defaults` are the ones that belong to this store. */
  constructor(defaults: Part, storage: PlayerStorage, writes: WriteQueue) {
    this.#defaults = defaults
    this.#storage = storage
    this.#writes = writes
    this.values = computed(() => ({ ...defaults, ...this.#chosen.value }))
  }

  get chosen(): Partial<Part> {
    return this.#chosen.peek()
  }

  get unsaved(): Partial<Part> {
    return this.#unsaved
  }

  /** Takes in its own fields of what is already stored. */
  adopt(stored: Partial<Settings>): void {
    this.#chosen.value = { ...this.chosen, ...this.#ownPart(stored) }
  }

  /** Fields that belong to another store are ignored. */
  change(changes: Partial<Part>): void {
    const own = this.#ownPart(changes)
    if (Object.keys(own).length === 0) return
    this.adopt(own)
    const unsaved = (this.#unsaved = { ...this.#unsaved, ...own })
    this.#writes.add(`settings ${Object.keys(this.#defaults).join()}`, async () => {
      await this.#storage.saveSettings(unsaved)
      if (this.#unsaved === unsaved) this.#unsaved = {}
    })
  }

  #ownPart(settings: Partial<Settings>): Partial<Part> {
    return Object.fromEntries(Object.entries(settings).filter(([name]) => name in this.#defaults)) as Partial<Part>
  }
}
