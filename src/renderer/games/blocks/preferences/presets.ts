import type { Handling } from '../rules/handling'

export type RepeatTimes = Pick<Handling, 'das' | 'arr' | 'softDrop'>

/** The presets go from the slowest to the fastest. */
export const TIMING_PRESETS = {
  relaxed: { das: 200, arr: 60, softDrop: 60 },
  quick: { das: 133, arr: 10, softDrop: 20 },
  tournament: { das: 100, arr: 0, softDrop: 5 },
  instant: { das: 67, arr: 0, softDrop: 0 },
} satisfies Record<string, RepeatTimes>

export type PresetName = keyof typeof TIMING_PRESETS

export const PRESET_NAMES = Object.keys(TIMING_PRESETS) as PresetName[]

export const presetOf = ({ das, arr, softDrop }: RepeatTimes): PresetName | undefined =>
  PRESET_NAMES.find((name) => {
    const preset = TIMING_PRESETS[name]
    return preset.das === das && preset.arr === arr && preset.softDrop === softDrop
  })
