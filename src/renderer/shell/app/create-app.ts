import { signal } from '@preact/signals'
import { unsavedParts } from '#engine/backup/stores'
import type { Host } from '#engine/host'
import type { Profile } from '#engine/storage/profile'
import { SettingsStore } from '#engine/storage/settings-store'
import { WriteQueue } from '#engine/storage/write-queue'
import type { Platform } from '#platform/platform'
import type { GameId } from '#shared/games'
import type { Language } from '#shared/language'
import { FIRST_PROFILE } from '#shared/stored/profiles'
import { DEFAULT_DEVICE_SETTINGS, type DeviceSettings } from '#shared/stored/settings'
import type { SettingsPatch } from '#shared/stored/settings-patch'
import { Commands } from './commands/commands'
import { Bindings } from './controls/bindings'
import { InputState } from './controls/input-state'
import { Daily } from './daily/daily'
import { Files } from './files/files'
import { createHost } from './host'
import { Loader } from './loader'
import { AppNavigator } from './navigation/navigator'
import { Screens } from './navigation/screens'
import { Notices } from './notices'
import { connectPlatform } from './platform/platform-link'
import { Profiles } from './profiles'
import { Options } from './runs/options'
import { Progress } from './runs/progress'
import { Retry } from './runs/retry'
import { Runs } from './runs/runs'
import { InterfaceSounds } from './sounds/interface-sounds'
import { Seats } from './two-players/seats'

interface AppOptions {
  readonly platform: Platform
  /** This is the first profile, on the platform's own storage. The app opens any others itself. */
  readonly profile: Profile
}

/** The app holds all of the shell's state and behaviour, and knows nothing of the page that shows it. */
class App {
  readonly platform: Platform
  readonly deviceWrites = new WriteQueue()
  readonly deviceSettings: SettingsStore<DeviceSettings>
  /**
   * The platform reports these values. The language of `--lang` lasts for one launch, or until the player chooses one.
   */
  readonly system = {
    languages: signal<readonly string[]>([]),
    launchLanguage: signal<Language | undefined>(undefined),
    fullScreen: signal(false),
    isPhone: signal(false),
  }
  readonly sounds: InterfaceSounds
  readonly notices = new Notices()
  readonly screens = new Screens()
  readonly input = new InputState()
  // The parts below refer to each other through the app, so none may use another until all have been constructed.
  readonly profiles: Profiles
  readonly seats: Seats = new Seats(this)
  readonly bindings: Bindings = new Bindings(this)
  readonly options: Options = new Options(this)
  readonly progress: Progress = new Progress(this)
  readonly daily: Daily = new Daily(this)
  readonly loader: Loader = new Loader(this)
  readonly runs: Runs = new Runs(this)
  readonly navigator: AppNavigator = new AppNavigator(this)
  readonly retry: Retry = new Retry(this)
  readonly files: Files = new Files(this)
  readonly commands: Commands = new Commands(this)

  constructor({ platform, profile }: AppOptions) {
    this.platform = platform
    this.profiles = new Profiles(this, profile)
    this.deviceSettings = new SettingsStore(DEFAULT_DEVICE_SETTINGS, platform.storage, this.deviceWrites)
    this.sounds = new InterfaceSounds(this.deviceSettings.values)
  }

  /** This is the active profile. A component that reads it follows a switch. */
  get profile(): Profile {
    return this.profiles.active
  }

  /** Reads what is stored. If the storage cannot be had, the app opens empty and says so. */
  load(): Promise<void> {
    return this.profiles.load()
  }

  /** Starts listening to the platform, whose first message says which screen to open. */
  start(): void {
    connectPlatform(this)
  }

  /** Takes in settings that another window has stored for a profile. */
  adoptSettings(id: string, patch: SettingsPatch): void {
    if (id === FIRST_PROFILE) this.deviceSettings.adopt(patch)
    const profile = this.profiles.opened.get(id)
    for (const store of [profile?.preferences, profile?.milestones]) store?.adopt(patch)
  }

  /** These are the device's queue and every opened profile's. */
  get writeQueues(): WriteQueue[] {
    return [...Array.from(this.profiles.opened.values(), ({ writes }) => writes), this.deviceWrites]
  }

  /** Writes all that is waiting, because the page may be about to end. */
  async saveNow(): Promise<void> {
    this.#keepPendingWrites()
    await this.files.finished()
    await Promise.all(this.writeQueues.map((writes) => writes.flush()))
    this.#keepPendingWrites()
  }

  hostOf(game: GameId): Host {
    return createHost(this, game)
  }

  #keepPendingWrites(): void {
    for (const [id, unsaved] of unsavedParts(this.deviceSettings, this.profiles.opened))
      this.platform.profiles.storageOf(id).keepPendingWrites?.(unsaved)
  }
}

export type { App }

export const createApp = (options: AppOptions): App => new App(options)
