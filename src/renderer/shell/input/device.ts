import { signal } from '@preact/signals'

/** What the player last used, for the prompts to speak of. A mouse counts with the keys beside it. */
export const device = signal<'keys' | 'pad' | 'touch'>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys')

export function followDevice(): void {
  addEventListener('keydown', () => (device.value = 'keys'), { capture: true })
  // After the lift, since a change of prompts could move a button from under the finger before its click.
  addEventListener('pointerup', ({ pointerType }) =>
    setTimeout(() => (device.value = pointerType === 'mouse' ? 'keys' : 'touch')),
  )
}
