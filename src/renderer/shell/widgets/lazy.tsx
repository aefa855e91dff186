import { signal } from '@preact/signals'
import type { FunctionComponent } from 'preact'
import { detailsOf } from '#shared/errors'
import { useApp } from '../app/context'

/** Returns a component whose code is fetched when it is first shown, so that Home does not wait for it. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | undefined>(undefined)
  return (props) => {
    const { platform } = useApp()
    const Loaded = loaded.value
    if (!Loaded)
      load().then(
        (component) => (loaded.value = component),
        (error: unknown) => platform.log(detailsOf(error)),
      )
    return Loaded ? <Loaded {...props} /> : null
  }
}
