import type { App } from '../app/create-app'

/** Keeps track of whether the player last used the keys or a finger. */
export function followDevice({ input: { device } }: App): void {
  device.value = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys'
  addEventListener('keydown', () => (device.value = 'keys'), { capture: true })
  // This waits for the lift, since a change of prompts could move a button from under the finger before its click.
  addEventListener('pointerup', ({ pointerType }) =>
    setTimeout(() => (device.value = pointerType === 'mouse' ? 'keys' : 'touch')),
  )
}
