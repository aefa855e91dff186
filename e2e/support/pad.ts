import { expect, type Page } from '@playwright/test'
import { PAD_BUTTONS } from '#engine/input/pad'

const DPAD: Record<string, string> = { l: 'Left', u: 'Up', r: 'Right', d: 'Down' }

/** A simulated Gamepad API, with a pad in its third slot. */
export async function plugInPad(page: Page) {
  await expect.poll(() => page.evaluate(() => document.hasFocus())).toBe(true)
  const handle = await page.evaluateHandle(() => {
    const pad = {
      connected: true,
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
      rumbles: 0,
      vibrationActuator: { playEffect: async () => (pad.rumbles += 1) },
      polled: () => {},
      seen: () => new Promise<void>((resolve) => (pad.polled = resolve)),
    }
    navigator.getGamepads = () => (pad.polled(), [null, null, pad.connected ? pad : null, null] as Gamepad[])
    dispatchEvent(new Event('gamepadconnected'))
    return pad
  })
  async function press(...names: string[]) {
    for (const name of names) {
      await handle.evaluate(
        async (pad, index) => {
          for (const pressed of [true, false]) {
            pad.buttons[index].pressed = pressed
            await pad.seen()
          }
        },
        PAD_BUTTONS.indexOf(`Pad${name}`),
      )
    }
  }
  return {
    press,
    walk: (moves: string) => press(...Array.from(moves.toLowerCase(), (letter) => DPAD[letter])),
    lean: (x: number, y: number) => handle.evaluate((pad, axes) => ((pad.axes = axes), pad.seen()), [x, y]),
    rumbles: () => handle.evaluate((pad) => pad.rumbles),
    unplug: () => handle.evaluate((pad) => ((pad.connected = false), dispatchEvent(new Event('gamepaddisconnected')))),
  }
}
