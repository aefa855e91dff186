import { signal } from '@preact/signals'
import type { FunctionComponent } from 'preact'
import { loadCatalogues } from '#engine/locale'
import { detailsOf } from '#shared/errors'
import { useApp } from '../app/context'
import { loadScreenStyles } from '../styles/load'

/** Once `preload` has resolved, the component shows with no delay. */
type Lazy<Props> = FunctionComponent<Props> & { readonly preload: () => Promise<void> }

/** Returns a component whose code, words and styles are fetched when it is first shown, and not with Home. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): Lazy<Props> {
  const loaded = signal<FunctionComponent<Props> | undefined>(undefined)
  const preload = async (): Promise<void> => {
    const [component] = await Promise.all([load(), loadScreenStyles()])
    // The code may have brought a catalogue of its own.
    await loadCatalogues()
    loaded.value = component
  }
  const Component: FunctionComponent<Props> = (props) => {
    const { platform } = useApp()
    const Loaded = loaded.value
    if (!Loaded) preload().catch((error: unknown) => platform.log(detailsOf(error)))
    return Loaded ? <Loaded {...props} /> : null
  }
  return Object.assign(Component, { preload })
}
