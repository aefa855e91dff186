import type { JSX } from 'preact'
import type { Bus } from '#engine/audio/mixer'
import { formatPercent, messages } from '#engine/locale'
import { LANGUAGE_NAMES, LANGUAGES } from '#shared/language'
import { playSample } from '../sounds'
import { launchLanguage } from '../state/appearance'
import { preferences, settings } from '../state/profile'
import { CommandButton } from '../widgets/command-button'
import { Choice, Slider, Switch } from '#widgets/setting-rows'

const TEXT_SIZES = [100, 125, 150, 175, 200]

function Volume({ bus }: { bus: Bus }): JSX.Element {
  const name = `${bus}Volume` as const
  function change(value: number): void {
    preferences.change({ [name]: value })
    playSample(bus)
  }
  return <Slider label={messages().settings[name]} value={settings.value[name]} change={change} />
}

function Toggle({ name }: { name: 'muted' | 'showFrameRate' | 'patterns' | 'shake' | 'rumble' }): JSX.Element {
  return (
    <Switch
      label={messages().settings[name]}
      value={settings.value[name]}
      change={(on) => preferences.change({ [name]: on })}
    />
  )
}

function FollowsSystem({ name }: { name: 'highContrast' | 'reducedMotion' }): JSX.Element {
  const text = messages().settings
  const choices = (['system', 'on', 'off'] as const).map((choice) => [choice, text[choice]] as const)
  return (
    <Choice
      label={text[name]}
      value={settings.value[name]}
      choices={choices}
      change={(choice) => preferences.change({ [name]: choice })}
    />
  )
}

function chooseLanguage(language: string): void {
  launchLanguage.value = undefined
  preferences.change({ language })
}

export function GeneralPage(): JSX.Element {
  const text = messages().settings
  return (
    <>
      <Volume bus="music" />
      <Volume bus="effects" />
      <Toggle name="muted" />
      <Choice
        label={text.language}
        value={launchLanguage.value ?? settings.value.language}
        choices={[['system', text.system], ...LANGUAGES.map((tag) => [tag, LANGUAGE_NAMES[tag], tag] as const)]}
        change={chooseLanguage}
      />
      <Toggle name="rumble" />
      <Toggle name="showFrameRate" />
    </>
  )
}

export function AccessPage(): JSX.Element {
  const text = messages().settings
  return (
    <>
      <Choice
        label={text.textSize}
        value={settings.value.textSize}
        choices={TEXT_SIZES.map((size) => [size, formatPercent(size)])}
        change={(textSize) => preferences.change({ textSize })}
      />
      <FollowsSystem name="highContrast" />
      <Toggle name="patterns" />
      <FollowsSystem name="reducedMotion" />
      <Toggle name="shake" />
      <Slider
        label={text.gameSpeed}
        min={50}
        value={settings.value.gameSpeed}
        change={(gameSpeed) => preferences.change({ gameSpeed })}
      />
      <p class="quiet">{text.gameSpeedNote}</p>
    </>
  )
}

export function DataPage(): JSX.Element {
  return (
    <>
      <p>{messages().backup.about}</p>
      <div class="choices">
        <CommandButton command="file.export" />
        <CommandButton command="file.open" label={messages().backup.choose} />
      </div>
    </>
  )
}
