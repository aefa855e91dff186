import * as v from 'valibot'
import { fieldFormat } from './field-format'
import { Finite, Name } from './scalars'

const Percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100))

export const SettingsSchema = v.object({
  musicVolume: Percent,
  effectsVolume: Percent,
  muted: v.boolean(),
  showFrameRate: v.boolean(),
  /** What was last chosen on a start screen, by `game.mode.option`. */
  options: v.record(Name, Finite),
})

export type Settings = v.InferOutput<typeof SettingsSchema>

export const DEFAULT_SETTINGS: Settings = {
  musicVolume: 60,
  effectsVolume: 80,
  muted: false,
  showFrameRate: false,
  options: {},
}

export const SETTINGS_FORMAT = fieldFormat<Settings>(SettingsSchema.entries, [])
