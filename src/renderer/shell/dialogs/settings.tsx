import type { JSX } from 'preact'
import type { Bus } from '#engine/audio/mixer'
import { words } from '#engine/locale'
import { playSample } from '../sounds'
import { preferences, settings } from '../state/profile'
import { CommandButton } from '../widgets/command-button'
import { Dialog } from '../widgets/dialog'
import { Slider, Switch } from '../widgets/setting-rows'

function Volume({ bus }: { bus: Bus }): JSX.Element {
  const name = `${bus}Volume` as const
  function change(value: number): void {
    preferences.change({ [name]: value })
    playSample(bus)
  }
  return <Slider label={words().settings[name]} value={settings.value[name]} change={change} />
}

function Toggle({ name }: { name: 'muted' | 'showFrameRate' }): JSX.Element {
  return (
    <Switch
      label={words().settings[name]}
      value={settings.value[name]}
      change={(on) => preferences.change({ [name]: on })}
    />
  )
}

export function Settings(): JSX.Element {
  return (
    <Dialog title={words().commands['app.settings']}>
      <h3>{words().settings.sound}</h3>
      <Volume bus="music" />
      <Volume bus="effects" />
      <Toggle name="muted" />
      <h3>{words().settings.display}</h3>
      <Toggle name="showFrameRate" />
      <h3>{words().settings.data}</h3>
      <p class="quiet">{words().backup.about}</p>
      <div class="choices">
        <CommandButton command="file.export" />
        <CommandButton command="file.open" label={words().backup.choose} />
      </div>
    </Dialog>
  )
}
