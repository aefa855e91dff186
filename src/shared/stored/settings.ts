import * as v from 'valibot'
import { fieldFormat } from './field-format'
import { Finite, Name } from './scalars'

const Percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100))

const FollowsSystem = v.picklist(['system', 'on', 'off'])

export const MOST_BINDINGS = 8

const PadLayoutSchema = v.record(Name, Name)
/** The standard button that each of a pad's controls stands for, such as `PadA` for `Button2`. */
export type PadLayout = v.InferOutput<typeof PadLayoutSchema>

export const SettingsSchema = v.object({
  musicVolume: Percent,
  effectsVolume: Percent,
  muted: v.boolean(),
  showFrameRate: v.boolean(),
  /** `system`, or a language's tag. */
  language: Name,
  textSize: v.pipe(v.number(), v.minValue(100), v.maxValue(200)),
  highContrast: FollowsSystem,
  reducedMotion: FollowsSystem,
  patterns: v.boolean(),
  shake: v.boolean(),
  rumble: v.boolean(),
  gameSpeed: v.pipe(Percent, v.minValue(50)),
  /** The buttons of each action that the player has changed, by `game.action`. */
  bindings: v.record(Name, v.pipe(v.array(Name), v.maxLength(MOST_BINDINGS))),
  /** The layout of each pad that the player has set up, by the pad's name. */
  padLayouts: v.record(Name, PadLayoutSchema),
  /** What was last chosen on a start screen, by `game.mode.option`. */
  options: v.record(Name, Finite),
})

export type Settings = v.InferOutput<typeof SettingsSchema>

export const DEFAULT_SETTINGS: Settings = {
  musicVolume: 60,
  effectsVolume: 80,
  muted: false,
  showFrameRate: false,
  language: 'system',
  textSize: 100,
  highContrast: 'system',
  reducedMotion: 'system',
  patterns: false,
  shake: true,
  rumble: true,
  gameSpeed: 100,
  bindings: {},
  padLayouts: {},
  options: {},
}

export const SETTINGS_FORMAT = fieldFormat<Settings>(SettingsSchema.entries, [])
