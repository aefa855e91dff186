import type { JSX } from 'preact'
import type { PreferencesPageProps } from '#engine/game'
import { formatNumber, localised } from '#engine/locale'
import { Slider, Switch } from '#widgets/setting-rows'
import { HANDLING, type Handling } from '../rules/handling'
import { TEXT } from '../text'
import { PresetChoice } from './preset-choice'
import { TestWell } from './test-well'
import { PREFERENCES_TEXT } from './text'
import './preferences.css'

const FIGURE_SWITCHES = ['showPace', 'showSpeed', 'showPresses', 'showAttack', 'showFaults', 'showRetro'] as const

type SwitchName = keyof Handling | 'lateDropGuard' | 'topOutWarning' | (typeof FIGURE_SWITCHES)[number]

export function HandlingPage({ host, looks }: PreferencesPageProps): JSX.Element {
  const [{ labels }, text] = [localised(TEXT), localised(PREFERENCES_TEXT)]
  const chosen = host.preferences() as Readonly<Record<SwitchName, number>>
  const toggle = (name: SwitchName): JSX.Element => (
    <Switch
      key={name}
      label={labels[name]}
      value={chosen[name] === 1}
      change={(on) => host.setPreferences({ [name]: Number(on) })}
    />
  )
  const slider = (name: keyof Handling, format: (value: number) => string): JSX.Element => (
    <Slider
      label={labels[name]}
      value={chosen[name]}
      max={HANDLING[name].max}
      step={1}
      format={format}
      change={(value) => host.setPreferences({ [name]: value })}
    />
  )
  const time =
    (zeroLabel: string) =>
    (value: number): string =>
      value === 0 ? zeroLabel : text.milliseconds(formatNumber(value))
  return (
    <div class="handling">
      <div>
        <PresetChoice host={host} />
        {toggle('custom')}
        {chosen.custom === 1 && (
          <>
            {slider('das', time(text.instant))}
            {slider('arr', time(text.instant))}
            {slider('softDrop', time(text.instant))}
            {slider('dasCut', time(text.off))}
            {slider('dropGuard', time(text.off))}
            {toggle('buffer')}
          </>
        )}
        {toggle('lateDropGuard')}
      </div>
      <TestWell host={host} />
      <div>
        <h3>{text.well}</h3>
        {looks}
        {slider('previews', formatNumber)}
        {toggle('ghost')}
        {toggle('grid')}
        {toggle('topOutWarning')}
        <h3>{text.figures}</h3>
        {FIGURE_SWITCHES.map(toggle)}
      </div>
    </div>
  )
}
