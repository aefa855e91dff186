import { plugInPad } from '../support/pad'
import { expect, test } from '../support/test'

test('after a long rest, a pad’s first press counts the moment that it comes', async ({ web }) => {
  const arcade = await web()
  await arcade.page.clock.install()
  await arcade.page.reload()
  await arcade.expectHome()
  await arcade.page.clock.runFor(60_000)
  // The press is over before any timer could look for it.
  await arcade.page.evaluate(() => {
    const pad = { id: 'Pad', index: 0, connected: true, mapping: 'standard', axes: [], buttons: [{ pressed: true }] }
    navigator.getGamepads = () => [pad] as unknown as Gamepad[]
    dispatchEvent(new Event('gamepadconnected'))
    pad.buttons[0].pressed = false
  })
  await arcade.expectGame('blocks', 'ready')
})

test('a pad is not read while another window has the focus', async ({ web }) => {
  const arcade = await web({ game: 'maze' })
  const pad = await plugInPad(arcade.page)
  await arcade.page.evaluate(() => dispatchEvent(new Event('blur')))
  const readings = await pad.readings()
  await arcade.frames(30)
  expect(await pad.readings()).toBe(readings)
  await arcade.page.evaluate(() => dispatchEvent(new Event('focus')))
  await pad.press('Right')
  await arcade.expectValue('moves', 1)
})
