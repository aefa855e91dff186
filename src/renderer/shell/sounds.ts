import { effect } from '@preact/signals'
import type { Bus } from '#engine/audio/mixer'
import { Speaker } from '#engine/audio/speaker'
import { INTERFACE_SOUNDS } from './interface-sounds'
import { sitting } from './state/screen'
import { settings } from './state/profile'

/** Apart from the game's own, which stands still during a pause. */
const speaker = new Speaker(settings)

export function playInterfaceSounds(): void {
  addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('button, [type=checkbox]')) speaker.play(INTERFACE_SOUNDS.press)
  })
  effect(() => {
    const session = sitting.value?.play.session
    if (session?.phase.value === 'countdown' && session.count.value > 0) speaker.play(INTERFACE_SOUNDS.count)
  })
}

export const playFocusSound = (): void => speaker.play(INTERFACE_SOUNDS.focus)

/** Lets the player hear the volume that they have just set. */
export const playSample = (bus: Bus): void => speaker.play(INTERFACE_SOUNDS.sample, bus)
