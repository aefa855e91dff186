import * as v from 'valibot'
import { THEME_CHOICES } from '../palette'
import { isFields, type Migration } from './document'
import { fieldFormat } from './field-format'
import { Finite, Name } from './scalars'

const Percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100))

const FollowsSystem = v.picklist(['system', 'on', 'off'])

export const MAX_BINDINGS = 8

const PadLayoutSchema = v.record(Name, Name)
/** A layout gives the standard button that each of a pad's controls stands for, such as `PadA` for `Button2`. */
export type PadLayout = v.InferOutput<typeof PadLayoutSchema>

const DeviceSettingsSchema = v.object({
  musicVolume: Percent,
  effectsVolume: Percent,
  muted: v.boolean(),
  showFrameRate: v.boolean(),
  rumble: v.boolean(),
  /** Each pad that has been set up has its layout here, by the pad's name. */
  padLayouts: v.record(Name, PadLayoutSchema),
})
/** These belong to the computer or the phone, whoever is playing on it. */
export type DeviceSettings = v.InferOutput<typeof DeviceSettingsSchema>

export const DEFAULT_DEVICE_SETTINGS: DeviceSettings = {
  musicVolume: 60,
  effectsVolume: 80,
  muted: false,
  showFrameRate: false,
  rumble: true,
  padLayouts: {},
}

const PreferencesSchema = v.object({
  /** This is `system`, or a language's tag. */
  language: Name,
  textSize: v.pipe(v.number(), v.minValue(100), v.maxValue(200)),
  theme: v.picklist(THEME_CHOICES),
  highContrast: FollowsSystem,
  reducedMotion: FollowsSystem,
  patterns: v.boolean(),
  shake: v.boolean(),
  gameSpeed: v.pipe(Percent, v.minValue(50)),
  /** Each action whose buttons the player has changed has them here, by `game.action`. */
  bindings: v.record(Name, v.pipe(v.array(Name), v.maxLength(MAX_BINDINGS))),
  /** A game's own preferences are kept by `game.name`, and a mode's last chosen options by `game.mode.name`. */
  options: v.record(Name, Finite),
})
/** These say how one player likes to play. */
export type Preferences = v.InferOutput<typeof PreferencesSchema>

export const DEFAULT_PREFERENCES: Preferences = {
  language: 'system',
  textSize: 100,
  theme: 'system',
  highContrast: 'system',
  reducedMotion: 'system',
  patterns: false,
  shake: true,
  gameSpeed: 100,
  bindings: {},
  options: {},
}

const MilestonesSchema = v.object({ milestones: v.record(Name, Finite) })
/** A milestone, kept by `game.name`, is progress that no result shows, such as a stage reached in an abandoned run. */
export type Milestones = v.InferOutput<typeof MilestonesSchema>

export const NO_MILESTONES: Milestones = { milestones: {} }

/** Each profile has one document, and a bad field in it costs no other. The first profile's also has the device's settings. */
export const SettingsSchema = v.object({
  ...DeviceSettingsSchema.entries,
  ...PreferencesSchema.entries,
  ...MilestonesSchema.entries,
})
export type Settings = v.InferOutput<typeof SettingsSchema>

/** Version 1 kept the furthest part of Plane Fight's campaign among the options. */
const separateMilestones: Migration = (fields) => {
  if (!isFields(fields.options)) return fields
  const { 'shooter.reached': reached, ...options } = fields.options
  return reached === undefined ? fields : { ...fields, options, milestones: { 'shooter.reached': reached } }
}

export const SETTINGS_FORMAT = fieldFormat<Settings>(SettingsSchema.entries, [separateMilestones])
