import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import type { Host } from '#engine/host'
import { localised } from '#engine/locale'
import { Choice } from '#widgets/setting-rows'
import type { Handling } from '../rules/handling'
import { PRESET_NAMES, presetOf, TIMING_PRESETS, type PresetName, type RepeatTimes } from './presets'
import { PREFERENCES_TEXT } from './text'

type Name = PresetName | 'byLevel' | 'custom'

/** Chooses the handling by name. The player's own timing is kept while the page is open, so a preset can be tried. */
export function PresetChoice({ host }: { host: Host }): JSX.Element {
  const text = localised(PREFERENCES_TEXT)
  const { custom, das, arr, softDrop } = host.preferences() as Handling
  const preset = presetOf({ das, arr, softDrop })
  const own = useRef<RepeatTimes | undefined>(undefined)
  if (!preset) own.current = { das, arr, softDrop }
  const names: Name[] = ['byLevel', ...PRESET_NAMES, ...(own.current ? (['custom'] as const) : [])]
  const chosen = custom ? (preset ?? 'custom') : 'byLevel'

  function choose(name: Name): void {
    if (name === 'byLevel') host.setPreferences({ custom: 0 })
    else host.setPreferences({ custom: 1, ...(name === 'custom' ? own.current : TIMING_PRESETS[name]) })
  }
  return (
    <>
      <Choice<Name>
        label={text.handling}
        value={chosen}
        choices={names.map((name) => [name, text.presets[name]])}
        change={choose}
      />
      <p class="quiet">
        {chosen === 'byLevel' && `${text.byLevel} `}
        {text.ownTiming}
      </p>
    </>
  )
}
