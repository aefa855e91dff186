import type { JSX } from 'preact'
import type { Bus } from '#engine/audio/mixer'
import { formatPercent } from '#engine/locale'
import { LANGUAGE_NAMES, LANGUAGES } from '#shared/language'
import { THEME_CHOICES } from '#shared/palette'
import { Choice, Slider, Switch } from '#widgets/setting-rows'
import { useApp } from '../../app/context'
import { CommandButton } from '../../widgets/command-button'
import { settingsText } from './text'

const TEXT_SIZES = [100, 125, 150, 175, 200]

function Volume({ bus }: { bus: Bus }): JSX.Element {
  const { deviceSettings, sounds } = useApp()
  const name = `${bus}Volume` as const
  function change(value: number): void {
    deviceSettings.change({ [name]: value })
    sounds.play('sample', bus)
  }
  return <Slider label={settingsText().labels[name]} value={deviceSettings.values.value[name]} change={change} />
}

function DeviceSwitch({ name }: { name: 'muted' | 'showFrameRate' | 'rumble' }): JSX.Element {
  const { deviceSettings } = useApp()
  return (
    <Switch
      label={settingsText().labels[name]}
      value={deviceSettings.values.value[name]}
      change={(on) => deviceSettings.change({ [name]: on })}
    />
  )
}

function PreferenceSwitch({ name }: { name: 'patterns' | 'shake' }): JSX.Element {
  const { preferences } = useApp().profile
  return (
    <Switch
      label={settingsText().labels[name]}
      value={preferences.values.value[name]}
      change={(on) => preferences.change({ [name]: on })}
    />
  )
}

function FollowsSystem({ name }: { name: 'highContrast' | 'reducedMotion' }): JSX.Element {
  const { preferences } = useApp().profile
  const text = settingsText().labels
  const choices = (['system', 'on', 'off'] as const).map((choice) => [choice, text[choice]] as const)
  return (
    <Choice
      label={text[name]}
      value={preferences.values.value[name]}
      choices={choices}
      change={(choice) => preferences.change({ [name]: choice })}
    />
  )
}

export function GeneralPage(): JSX.Element {
  const { system, profile, commands } = useApp()
  const { preferences } = profile
  const text = settingsText().labels
  function chooseLanguage(language: string): void {
    system.launchLanguage.value = undefined
    preferences.change({ language })
  }
  return (
    <>
      <Volume bus="music" />
      <Volume bus="effects" />
      <DeviceSwitch name="muted" />
      <CommandButton command="app.music" />
      <Choice
        label={text.theme}
        value={preferences.values.value.theme}
        choices={THEME_CHOICES.map((choice) => [choice, text[choice]])}
        change={(theme) => preferences.change({ theme })}
      />
      <Choice
        label={text.language}
        value={system.launchLanguage.value ?? preferences.values.value.language}
        choices={[['system', text.system], ...LANGUAGES.map((tag) => [tag, LANGUAGE_NAMES[tag], tag] as const)]}
        change={chooseLanguage}
      />
      <DeviceSwitch name="rumble" />
      <DeviceSwitch name="showFrameRate" />
      <div class="choices">
        {commands.isEnabled('app.fullScreen') && <CommandButton command="app.fullScreen" />}
        <CommandButton command="app.about" />
      </div>
    </>
  )
}

export function AccessPage(): JSX.Element {
  const { preferences } = useApp().profile
  const text = settingsText().labels
  return (
    <>
      <Choice
        label={text.textSize}
        value={preferences.values.value.textSize}
        choices={TEXT_SIZES.map((size) => [size, formatPercent(size)])}
        change={(textSize) => preferences.change({ textSize })}
      />
      <FollowsSystem name="highContrast" />
      <PreferenceSwitch name="patterns" />
      <FollowsSystem name="reducedMotion" />
      <PreferenceSwitch name="shake" />
      <Slider
        label={text.gameSpeed}
        min={50}
        value={preferences.values.value.gameSpeed}
        change={(gameSpeed) => preferences.change({ gameSpeed })}
      />
      <p class="quiet">{text.gameSpeedNote}</p>
    </>
  )
}

export function DataPage(): JSX.Element {
  return (
    <>
      <p>{settingsText().backup.about}</p>
      <div class="choices">
        <CommandButton command="file.export" />
        <CommandButton command="file.open" label={settingsText().backup.choose} />
      </div>
    </>
  )
}
