import { plugInPad } from '../support/pad'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

test(
  'by pad alone: a setting is changed, a level is finished, and the next is left for Home',
  { tag: '@desktop' },
  async ({ open }) => {
    const arcade = await open()
    const pad = await plugInPad(arcade.page)
    await pad.press('Down', 'Down')
    while (!(await arcade.button('Settings').evaluate((button) => button === document.activeElement)))
      await pad.press('Right')
    await pad.press('A')
    await expect(arcade.button('General')).toBeFocused()
    await pad.press('Down', 'Left')
    await expect(arcade.page.getByRole('slider', { name: 'Music' })).toHaveValue('55')
    await pad.press('B', 'Up', 'Up', 'Left', 'Left', 'Left', 'Right', 'A')
    await arcade.expectGame('sokoban', 'playing')

    await pad.lean(0.3, 0.1)
    await pad.walk('ur')
    await pad.press('B', 'B')
    await arcade.expectValue('moves', 0)
    await pad.lean(0.9, 0.3)
    await arcade.expectPhase('won')
    await pad.lean(0, 0)
    expect(await pad.rumbles()).toBeGreaterThan(0)
    await pad.press('A')
    await arcade.expectValue('level', 2)
    await pad.press('Start')
    await arcade.expectPhase('paused')
    await pad.press('Down')
    while (!(await arcade.button('Quit to Home').evaluate((button) => button === document.activeElement)))
      await pad.press('Right')
    await pad.press('A')
    await arcade.expectHome()
  },
)

test('prompts follow the device, and a pad that drops out pauses', { tag: '@desktop' }, async ({ open }) => {
  const arcade = await open({ game: 'blocks' })
  const pad = await plugInPad(arcade.page)
  await pad.press('Right')
  await arcade.expectValue('level', 2)
  await expect(arcade.button('Press A to start')).toBeFocused()
  await pad.press('A', 'Up')
  await arcade.expectAbove('score', 0)
  await pad.unplug()
  await arcade.expectPhase('paused')
  await expect(arcade.page.getByText('The pad has dropped out')).toBeVisible()
})

test('a rebinding warns of a conflict, survives a restart, and can be reset', { tag: '@desktop' }, async ({ open }) => {
  const first = await open({ game: 'maze' })
  await first.openSettings('Controls')
  await first.button('Add a button for Step right').click()
  await first.press('KeyL')
  await first.button('Add a button for Step right').click()
  await first.press('KeyZ')
  await expect(first.alert).toHaveText('Z is in use for “Undo”.')
  await first.press('Enter')
  await first.button('Remove D').click()
  await first.quit()

  const second = await open({ game: 'maze' })
  await second.press('KeyL', 'KeyZ', 'KeyD', 'ArrowRight')
  await second.expectValue('moves', 3)
  await second.openSettings('Controls')
  await second.button('Reset these controls').click()
  await second.press('Escape', 'KeyL', 'KeyZ')
  await second.expectValue('moves', 2)
})

test(
  'keys go by position, are labelled by the layout, and get past an input method',
  { tag: '@desktop' },
  async ({ open }) => {
    const arcade = await open({ game: 'sokoban' })
    const session = await arcade.page.context().newCDPSession(arcade.page)
    await session.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      code: 'KeyD',
      key: 'Process',
      windowsVirtualKeyCode: 229,
    })
    // On AZERTY, the key in W's place says Z.
    await session.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      code: 'KeyW',
      key: 'z',
      windowsVirtualKeyCode: 90,
    })
    await arcade.expectValue('moves', 2)
    await arcade.press('F1')
    await expect(arcade.dialog).toContainText('Walk upUpZ')
  },
)
