import { plugInPad } from '../support/pad'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

const HAT = { axis: 9, up: -1, right: -3 / 7, down: 1 / 7, left: 5 / 7 }
/** This pad's triggers and throttle rest at their ends, and its d-pad is a hat. */
const UNKNOWN = { mapping: '', axes: [0, 1, -1, 1, 0, -1, 0, 0, 0, 1.286] }

test('an unknown pad does not play by itself, its hat steers, and any axis can be bound', async ({ open }) => {
  const arcade = await open({ game: 'sokoban' })
  const pad = await plugInPad(arcade.page, UNKNOWN)
  await arcade.frames(40)
  await arcade.expectValue('moves', 0)
  await pad.flick(HAT.axis, HAT.up)
  await pad.flick(HAT.axis, HAT.right)
  await arcade.expectValue('moves', 2)

  await arcade.openSettings('Controls')
  await arcade.button('Add a button for Undo').click()
  await pad.flick(5, 1)
  await expect(arcade.button('Remove Pad Axis 6 +')).toBeVisible()
  await arcade.press('Escape')
  await pad.flick(5, 1)
  await arcade.expectValue('moves', 1)
})

test('an unknown pad is offered a set-up, which is kept for it', { tag: '@desktop' }, async ({ open }) => {
  const first = await open()
  const pad = await plugInPad(first.page, UNKNOWN)
  await first.button('Set up').click()
  await expect(first.page.getByRole('heading', { name: 'Press Up' })).toBeVisible()
  for (const way of [HAT.up, HAT.down, HAT.left, HAT.right]) await pad.flick(HAT.axis, way)
  await pad.press(2, 1, 3, 0, 2, 2)
  await expect(first.page.getByRole('heading', { name: 'Pull the left trigger' })).toBeVisible()
  await pad.flick(2, 1)
  await first.button('Skip').click()
  await pad.press(2, 7)
  await expect(first.page.getByText('The pad is set up.')).toBeVisible()
  await first.expectHome()
  await first.quit()

  const second = await open()
  const again = await plugInPad(second.page, UNKNOWN)
  await again.flick(HAT.axis, HAT.right)
  await again.press(2)
  await second.expectGame('sokoban', 'playing')
  await expect(second.button('Set up')).toHaveCount(0)
  await again.press(7)
  await second.expectPhase('paused')
})

test('a sideways press that brushes Up moves the piece and never drops it', async ({ open }) => {
  const arcade = await open({ game: 'blocks', mode: 'finesse' })
  const pad = await plugInPad(arcade.page)
  await pad.press('A')
  await arcade.expectPhase('playing')
  await pad.hold(['Left'], ['Left', 'Up'], ['Up'], ['Up'], [], ['Up'], ['Up', 'Right'], ['Right'], [])
  await pad.press('Up', 'Start')
  await expect.poll(() => arcade.savedInputs('blocks.finesse')).toEqual(['+left', '-left', '+right', '-right', 'drop'])
})

test('no binding takes away a button that menus need', async ({ open }) => {
  const arcade = await open({ game: 'maze' })
  const pad = await plugInPad(arcade.page)
  await arcade.openSettings('Controls')
  await arcade.button('Add a button for Mute').click()
  await arcade.press('Enter')
  await arcade.button('Add a button for Mute').click()
  await pad.press('A')
  await arcade.button('Add a button for Mute').click()
  await pad.press('Start')
  await expect(arcade.alert).toContainText('only way to pause')
  await pad.press('A')
  await expect(arcade.button('Remove Pad Start')).toBeDisabled()
  await pad.press('B')

  await arcade.press('Enter')
  await expect(arcade.button('Mute')).toHaveAttribute('aria-pressed', 'true')
  for (const choose of [() => arcade.press('Enter'), () => pad.press('A')]) {
    await pad.press('Start')
    await arcade.expectPhase('paused')
    await choose()
    await arcade.expectPhase('playing')
    await expect(arcade.button('Mute')).toHaveAttribute('aria-pressed', 'true')
  }
})
