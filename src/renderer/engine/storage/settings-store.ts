import { computed, signal, type ReadonlySignal } from '@preact/signals'
import type { PlayerStorage } from '#platform/platform'
import { SETTINGS_FORMAT, type Settings } from '#shared/stored/settings'
import { applyPatch, joinPatches, NO_CHANGES, patchOf, type SettingsPatch } from '#shared/stored/settings-patch'
import type { WriteQueue } from './write-queue'

/** Holds one part of the settings document. Only what has been chosen is stored, so that a default can improve. */
export class SettingsStore<Part extends Partial<Settings>> {
  readonly values: ReadonlySignal<Part>
  readonly #defaults: Part
  readonly #chosen = signal<Partial<Part>>({})
  #unsaved = NO_CHANGES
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

  get unsaved(): Partial<Settings> {
    return this.#unsaved.set
  }

  /** Takes in its own part of what is already stored, at launch or by another window. */
  adopt(patch: SettingsPatch): void {
    this.#chosen.value = this.#ownPart(applyPatch(this.chosen, joinPatches(patch, this.#unsaved)))
  }

  /** Fields that belong to another store are ignored. */
  change(changes: Partial<Part>): void {
    const own = this.#ownPart(changes)
    if (Object.keys(own).length === 0) return
    const { set, removed } = patchOf(this.chosen, own)
    this.#chosen.value = { ...this.chosen, ...own }
    // A value that the storage would refuse lasts for this launch alone, and so holds up no other.
    this.#unsaved = joinPatches(this.#unsaved, { set: SETTINGS_FORMAT.verify(set).value, removed })
    this.#writes.add(`settings ${Object.keys(this.#defaults).join()}`, async () => {
      const patch = this.#unsaved
      await this.#storage.saveSettings(patch)
      if (this.#unsaved === patch) this.#unsaved = NO_CHANGES
    })
  }

  #ownPart(settings: Partial<Settings>): Partial<Part> {
    return Object.fromEntries(Object.entries(settings).filter(([name]) => name in this.#defaults)) as Partial<Part>
  }
}
