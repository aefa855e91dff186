import type { JSX } from 'preact'
import type { Bus } from '#engine/audio/mixer'
import { words } from '#engine/locale'
import { playSample } from '../sounds'
import { preferences, settings } from '../state/profile'
import { Dialog } from '../widgets/dialog'
import { Slider, Switch } from '../widgets/setting-rows'

function Volume({ bus }: { bus: Bus }): JSX.Element {
  const name = `${bus}Volume` as const
  function change(value: number): void {
    preferences.set(name, value)
    playSample(bus)
  }
  return <Slider label={words().settings[name]} value={settings.value[name]} change={change} />
}

function Toggle({ name }: { name: 'muted' | 'showFrameRate' }): JSX.Element {
  return (
    <Switch label={words().settings[name]} value={settings.value[name]} change={(on) => preferences.set(name, on)} />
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
    </Dialog>
  )
}
