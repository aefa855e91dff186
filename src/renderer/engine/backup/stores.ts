import type { Backup } from '#shared/stored/backup'
import type { DeviceSettings } from '#shared/stored/settings'
import type { Profile } from '../storage/profile'
import type { SettingsStore } from '../storage/settings-store'

/** A backup holds the device's settings as well as the profile. */
export interface Stores {
  readonly deviceSettings: SettingsStore<DeviceSettings>
  readonly profile: Profile
}

/** Returns all that the storage has yet to confirm. */
export const unsavedPart = ({ deviceSettings, profile }: Stores): Backup => ({
  madeAt: Date.now(),
  settings: { ...deviceSettings.unsaved, ...profile.preferences.unsaved, ...profile.milestones.unsaved },
  results: profile.records.unsaved,
  runs: profile.savedRuns.unsaved,
  blobs: profile.blobs.unsaved,
})
