import { connectedPads } from './rumble'

/** For this long after any sign of the player, a pad's first press cannot be missed. */
const ATTENTIVE_MS = 20_000
const GLANCE = { forMs: 30, everyMs: 500 }

/**
 * Tells of pads as they come and go. Chromium spends 2% of a core on pads for as long as a page listens, even with
 * none plugged in, so until there is one this listens only in glances.
 */
export function watchForPads(onConnected: () => void, onLost: () => void): void {
  let attentiveUntil = performance.now() + ATTENTIVE_MS
  for (const type of ['focus', 'keydown', 'pointerdown'])
    addEventListener(type, () => (attentiveUntil = performance.now() + ATTENTIVE_MS))

  function glance(): void {
    addEventListener('gamepadconnected', onConnected)
    addEventListener('gamepaddisconnected', onLost)
    setTimeout(() => {
      const found = connectedPads().length > 0
      if (found) onConnected()
      else if (performance.now() > attentiveUntil) {
        removeEventListener('gamepadconnected', onConnected)
        removeEventListener('gamepaddisconnected', onLost)
        // A pad is not heard while another program is in front.
        if (!document.hasFocus()) return addEventListener('focus', glance, { once: true })
      }
      setTimeout(glance, GLANCE.everyMs - GLANCE.forMs)
    }, GLANCE.forMs)
  }
  // Asking for pads starts a service of the browser's, which the first screen need not wait for.
  setTimeout(glance, GLANCE.everyMs)
}
