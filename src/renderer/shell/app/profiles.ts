import { batch, computed, signal, type ReadonlySignal } from '@preact/signals'
import { formatNumber, messages } from '#engine/locale'
import { Profile } from '#engine/storage/profile'
import { ProfileListStore } from '#engine/storage/profile-list'
import type { PlayerStorage } from '#platform/platform'
import { detailsOf } from '#shared/errors'
import { PROFILE_STORES, type StoredData } from '#shared/ipc'
import { freeName, isSameName, problemOfName, tidyName, type NameProblem } from '#shared/profile-name'
import { FIRST_PROFILE, type ProfileInfo } from '#shared/stored/profiles'
import { patchSetting } from '#shared/stored/settings-patch'
import { uniqueId } from '#shared/unique-id'
import type { App } from './create-app'

export type { ProfileInfo }

export interface OpenedProfile {
  readonly info: ProfileInfo
  readonly profile: Profile
}

const PICTURE_COUNT = 12

type Parts = Pick<App, 'platform' | 'deviceSettings' | 'deviceWrites' | 'notices' | 'screens' | 'navigator' | 'seats'>

/** Returns what is kept under a key, and makes it the first time. */
function once<T>(kept: Map<string, T>, key: string, make: () => T): T {
  if (!kept.has(key)) kept.set(key, make())
  return kept.get(key)!
}

/** Lists the profiles, opens their stores and switches between them. Its answers are reactive. */
export class Profiles {
  readonly store: ProfileListStore
  /** A profile that another window has removed stays in this one's list while it is in use here. */
  readonly list: ReadonlySignal<readonly ProfileInfo[]> = computed(() =>
    this.#all.filter(({ id, removed }) => !removed || id === this.activeId),
  )
  readonly #activeId = signal(FIRST_PROFILE)
  readonly #opened = signal<ReadonlyMap<string, Profile>>(new Map())
  readonly #opening = new Map<string, Promise<Profile>>()
  readonly #openingForHome = new Map<string, Promise<Profile>>()
  readonly #app: Parts
  #latestSwitch?: string

  constructor(app: Parts, first: Profile) {
    this.#app = app
    this.#opened.value = new Map([[FIRST_PROFILE, first]])
    this.store = new ProfileListStore(app.platform.profiles, app.deviceWrites)
  }

  get activeId(): string {
    return this.#activeId.value
  }

  get active(): Profile {
    return this.opened.get(this.activeId)!
  }

  get activeInfo(): ProfileInfo {
    return this.infoOf(this.activeId)!
  }

  /** These profiles' stores are in memory, by id, and any of them may have writes waiting. */
  get opened(): ReadonlyMap<string, Profile> {
    return this.#opened.value
  }

  get removed(): ProfileInfo[] {
    return this.#all.filter((info) => !this.list.value.includes(info))
  }

  /**
   * Reads the list, and as much as Home needs of the profile that was last used. The first is read too, for the device's
   * settings.
   */
  async load(): Promise<void> {
    await Promise.all([this.#loadList(), this.#openForHome(FIRST_PROFILE)])
    const present = this.#all.filter(({ removed }) => !removed)
    const { id } = present.find((info) => info.id === this.store.list.peek().last) ?? present[0] ?? this.activeInfo
    await this.#openForHome(id)
    this.#activeId.value = id
  }

  /** Reads the rest of the active profile's results. Every screen but Home waits for this. */
  async finishLoading(): Promise<void> {
    await this.#open(this.activeId)
  }

  /** Loads a profile's stores, once. It resolves with nothing if there is no such profile, or it has been removed. */
  async open(id: string): Promise<Profile | undefined> {
    return this.list.peek().some((info) => info.id === id) ? this.#open(id) : undefined
  }

  /** Loads the stores of a profile that may have been removed. */
  async openStored(id: string): Promise<Profile | undefined> {
    return this.infoOf(id) && this.#open(id)
  }

  openAll(): Promise<OpenedProfile[]> {
    return Promise.all(this.list.peek().map(async (info) => ({ info, profile: await this.#open(info.id) })))
  }

  /** Goes Home as another profile. What was on screen is saved into the one that was playing it. */
  async switchTo(id: string): Promise<void> {
    this.#latestSwitch = id
    if (!(await this.open(id)) || this.#latestSwitch !== id) return
    const { screens, navigator, seats, notices } = this.#app
    if (id !== this.activeId)
      batch(() => {
        // A launch goes on to a screen of its own, and must not show Home on the way.
        if (screens.current.peek().name === 'loading') screens.cancelTransition()
        else navigator.goHome()
        screens.lastGame.value = undefined
        seats.reset()
        // A notice's button, such as Undo, would act on the wrong profile.
        for (const { subject, offer } of notices.shown.peek()) if (offer) notices.dismiss(subject)
        this.#activeId.value = id
      })
    if (id !== (this.store.list.peek().last ?? FIRST_PROFILE)) this.store.change({ last: id })
  }

  /** Finds a profile by its id, even if it has been removed. */
  infoOf(id: string | undefined): ProfileInfo | undefined {
    return this.#all.find((info) => info.id === id)
  }

  named(name: string): ProfileInfo | undefined {
    return this.list.value.find((info) => isSameName(this.nameOf(info), name))
  }

  /** A profile with no name is called by its number, such as "Player 2". */
  nameOf({ id, name }: ProfileInfo): string {
    return name || messages().players.numbered(formatNumber(this.#all.findIndex((info) => info.id === id) + 1))
  }

  /** Returns why a new profile, or the one with this id, cannot have a name. */
  problemOfName(name: string, id?: string): NameProblem | undefined {
    return problemOfName(name, this.#namesBeside(id))
  }

  freeName(wanted: string, id?: string): string {
    return freeName(wanted, this.#namesBeside(id))
  }

  /** Returns a picture that nobody has, while there is one. */
  freePicture(): number {
    const taken = this.list.value.map(({ picture }) => picture % PICTURE_COUNT)
    const pictures = Array.from({ length: PICTURE_COUNT }, (_, picture) => picture)
    return pictures.find((picture) => !taken.includes(picture)) ?? taken.length % PICTURE_COUNT
  }

  /** Makes a profile without switching to it, and returns its id. A name that is taken gets a number. */
  create({ name, picture = this.freePicture(), id = uniqueId() }: Partial<ProfileInfo> & { name: string }): string {
    this.store.change({ profiles: [{ id, name: name && this.freeName(name), picture }] })
    return id
  }

  edit(id: string, { name, picture }: Pick<ProfileInfo, 'name' | 'picture'>): void {
    this.store.change({ profiles: [{ id, name: tidyName(name), picture }] })
  }

  /** Takes a profile off the list, unless it is the last. If it is the active one, another takes over first. */
  async remove(id: string): Promise<void> {
    const other = this.list.peek().find((info) => info.id !== id)
    if (other && id === this.activeId) await this.switchTo(other.id)
    if (id !== this.activeId) this.store.change({ profiles: [{ id, removed: true }] })
  }

  /** Puts a removed profile back. If its name has been taken meanwhile, it gets a number. */
  restore(id: string): void {
    const name = this.infoOf(id)?.name ?? ''
    this.store.change({ profiles: [{ id, name: name && this.freeName(name, id), removed: false }] })
  }

  get #all(): readonly ProfileInfo[] {
    return this.store.list.value.profiles
  }

  #namesBeside(id: string | undefined): string[] {
    return this.list.value.flatMap((info) => (info.id === id ? [] : [this.nameOf(info)]))
  }

  async #loadList(): Promise<void> {
    const stored = await this.#read(() => this.#app.platform.profiles.load())
    if (stored) this.store.adopt(stored.list)
  }

  #open(id: string): Promise<Profile> {
    return once(this.#opening, id, async () => {
      const profile = await this.#openForHome(id)
      await this.#loadRemainingResults(profile, this.#app.platform.profiles.storageOf(id))
      return profile
    })
  }

  #openForHome(id: string): Promise<Profile> {
    return once(this.#openingForHome, id, () => this.#loadProfile(id))
  }

  async #loadRemainingResults(profile: Profile, storage: PlayerStorage): Promise<void> {
    while (!profile.hasAllResults.peek()) {
      const stored = await this.#read(() => storage.loadResults!(profile.nextBatch.peek()!))
      if (!stored) profile.unreadStores.add('records')
      profile.adoptResults(stored ?? { results: [], notices: [] })
    }
  }

  async #loadProfile(id: string): Promise<Profile> {
    const { platform, deviceSettings } = this.#app
    const storage = platform.profiles.storageOf(id)
    const profile = this.opened.get(id) ?? new Profile(storage, platform.storage)
    const stored = await this.#read(() => storage.load())
    if (stored && id === FIRST_PROFILE) deviceSettings.adopt(patchSetting(stored.settings))
    if (stored) profile.adopt(stored)
    else for (const store of PROFILE_STORES) profile.unreadStores.add(store)
    this.#opened.value = new Map(this.opened).set(id, profile)
    return profile
  }

  /** If the storage cannot be had, the app goes on without what is in it, and says so. */
  async #read<Stored extends Pick<StoredData, 'notices'>>(load: () => Promise<Stored>): Promise<Stored | undefined> {
    const { platform, notices } = this.#app
    try {
      const stored = await load()
      for (const notice of stored.notices) notices.reportStore(notice)
      return stored
    } catch (error) {
      platform.log(detailsOf(error))
      notices.reportSaveFailure(error)
      return undefined
    }
  }
}
