import { signal } from '@preact/signals'
import type { Host } from '#engine/host'
import { unsavedPart } from '#engine/storage/backups'
import type { Profile } from '#engine/storage/profile'
import { SettingsStore } from '#engine/storage/settings-store'
import { WriteQueue } from '#engine/storage/write-queue'
import type { Platform } from '#platform/platform'
import { detailsOf } from '#shared/errors'
import type { GameId } from '#shared/games'
import type { Language } from '#shared/language'
import { DEFAULT_DEVICE_SETTINGS, type DeviceSettings } from '#shared/stored/settings'
import { Bindings } from './bindings'
import { Commands } from './commands'
import { Daily } from './daily'
import { Files } from './files'
import { createHost } from './host'
import { InputState } from './input-state'
import { InterfaceSounds } from './interface-sounds'
import { Loader } from './loader'
import { AppNavigator } from './navigator'
import { Notices } from './notices'
import { Options } from './options'
import { connectPlatform } from './platform-link'
import { Progress } from './progress'
import { Runs } from './runs'
import { Screens } from './screens'

export interface AppOptions {
  readonly platform: Platform
  readonly profile: Profile
}

/** The app holds all of the shell's state and behaviour, and knows nothing of the page that shows it. */
class App {
  readonly platform: Platform
  readonly profile: Profile
  readonly deviceWrites = new WriteQueue()
  readonly deviceSettings: SettingsStore<DeviceSettings>
  /**
   * The platform reports these. The language of `--lang` lasts for one launch, and gives way to a choice in Settings.
   */
  readonly system = {
    languages: signal<readonly string[]>([]),
    launchLanguage: signal<Language | undefined>(undefined),
    fullScreen: signal(false),
  }
  readonly sounds: InterfaceSounds
  readonly notices = new Notices()
  readonly screens = new Screens()
  readonly input = new InputState()
  // Each part below names the others that it uses in its constructor's type, and first uses them after construction.
  readonly bindings: Bindings = new Bindings(this)
  readonly options: Options = new Options(this)
  readonly progress: Progress = new Progress(this)
  readonly daily: Daily = new Daily(this)
  readonly loader: Loader = new Loader(this)
  readonly runs: Runs = new Runs(this)
  readonly navigator: AppNavigator = new AppNavigator(this)
  readonly files: Files = new Files(this)
  readonly commands: Commands = new Commands(this)

  constructor({ platform, profile }: AppOptions) {
    this.platform = platform
    this.profile = profile
    this.deviceSettings = new SettingsStore(DEFAULT_DEVICE_SETTINGS, platform.storage, this.deviceWrites)
    this.sounds = new InterfaceSounds(this.deviceSettings.values)
  }

  /** Reads what is stored. If the storage cannot be had, the app opens empty and says so. */
  async load(): Promise<void> {
    try {
      const stored = await this.platform.storage.load()
      this.deviceSettings.adopt(stored.settings)
      this.profile.adopt(stored)
      for (const notice of stored.notices) this.notices.reportStore(notice)
    } catch (error) {
      this.platform.log(detailsOf(error))
      this.notices.reportSaveFailure(error)
    }
  }

  /** Starts listening to the platform, whose first message says which screen to open. */
  start(): void {
    connectPlatform(this)
  }

  /** Writes all that is waiting, because the page may be about to end. */
  async saveNow(): Promise<void> {
    this.platform.storage.keepPendingWrites?.(unsavedPart(this))
    await Promise.all([this.deviceWrites.flush(), this.profile.writes.flush()])
    this.platform.storage.keepPendingWrites?.(unsavedPart(this))
  }

  hostOf(game: GameId): Host {
    return createHost(this, game)
  }
}

export type { App }

export const createApp = (options: AppOptions): App => new App(options)
