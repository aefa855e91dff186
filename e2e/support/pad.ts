import { expect, type Page } from '@playwright/test'
import { PAD_BUTTONS } from '#engine/input/pad'

const DPAD: Record<string, string> = { l: 'Left', u: 'Up', r: 'Right', d: 'Down' }

const indexOf = (button: string | number) => (typeof button === 'number' ? button : PAD_BUTTONS.indexOf(`Pad${button}`))

/** Simulates the Gamepad API, with a pad in its third slot. Each change waits until the page has read it. */
export async function plugInPad(page: Page, { mapping = 'standard', axes = [0, 0, 0, 0] } = {}) {
  await expect.poll(() => page.evaluate(() => document.hasFocus())).toBe(true)
  const handle = await page.evaluateHandle(
    async (model) => {
      const pad = {
        ...model,
        id: `Test pad ${model.mapping}`,
        index: 2,
        connected: true,
        buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
        rumbles: 0,
        readings: 0,
        vibrationActuator: { playEffect: async () => (pad.rumbles += 1) },
        polled: () => {},
        seen: () => new Promise<void>((resolve) => (pad.polled = resolve)),
      }
      navigator.getGamepads = () => {
        pad.readings++
        pad.polled()
        return [null, null, pad.connected ? pad : null, null] as Gamepad[]
      }
      const seen = pad.seen()
      dispatchEvent(new Event('gamepadconnected'))
      await seen
      return pad
    },
    { mapping, axes },
  )
  /** Holds down each set of buttons in turn, one set at each reading. */
  const hold = (...steps: (string | number)[][]) =>
    handle.evaluate(
      async (pad, sets) => {
        for (const down of sets) {
          pad.buttons.forEach((button, index) => (button.pressed = down.includes(index)))
          await pad.seen()
        }
      },
      steps.map((buttons) => buttons.map(indexOf)),
    )
  async function press(...buttons: (string | number)[]) {
    for (const button of buttons) await hold([button], [], [])
  }
  const move = (changes: Record<number, number>) =>
    handle.evaluate((pad, values) => (Object.assign(pad.axes, values), pad.seen()), changes)
  return {
    hold,
    press,
    move,
    walk: (moves: string) => press(...Array.from(moves.toLowerCase(), (letter) => DPAD[letter])),
    lean: (x: number, y: number) => move([x, y]),
    /** Moves an axis, and lets it go back to its rest. */
    async flick(axis: number, value: number) {
      await handle.evaluate(
        async (pad, [index, values]) => {
          for (pad.axes[index] of values) await pad.seen()
        },
        [axis, [value, axes[axis], axes[axis]]] as const,
      )
    },
    rumbles: () => handle.evaluate((pad) => pad.rumbles),
    readings: () => handle.evaluate((pad) => pad.readings),
    unplug: () => handle.evaluate((pad) => ((pad.connected = false), dispatchEvent(new Event('gamepaddisconnected')))),
  }
}
