import { plugInPad } from '../support/pad'
import { expect, test } from '../support/test'

test(
  'two pads join from Home, play a match through a dropout, and have a rematch in one press',
  { tag: '@desktop' },
  async ({ open }) => {
    const arcade = await open()
    const { page } = arcade
    const first = await plugInPad(page, { index: 3 })
    let second = await plugInPad(page, { index: 0 })
    await arcade.button('2 Players').focus()
    await first.press('A')
    await expect(page.getByRole('button', { name: /Versus/ })).toBeFocused()
    await first.press('A')
    await expect(arcade.button('Play')).toBeDisabled()
    await first.press('A')
    await second.press('X')
    await expect(arcade.button('Play')).toBeFocused()
    await second.press('A')
    await arcade.expectGame('blocks', 'ready')
    await first.press('A')
    await arcade.expectPhase('playing')

    await second.hold(['Up'])
    await arcade.expectAbove('score', 0, 2)
    await second.hold([])
    await arcade.expectValue('score', 0, 1)
    expect([await first.rumbles(), (await second.rumbles()) > 0]).toEqual([0, true])

    await second.unplug()
    await arcade.expectPhase('paused')
    await expect(arcade.alert).toContainText('Guest has lost their pad')
    second = await plugInPad(page, { index: 1 })
    await expect(arcade.alert).toHaveCount(0)
    await second.press('Start')
    await arcade.expectPhase('playing')

    while ((await arcade.main.getAttribute('data-phase')) === 'playing') {
      await second.hold(['Up'], ['Up'], ['Up'], ['Up'], ['Up'], ['Up'], ['Up'], ['Up'])
      await second.hold([])
    }
    await expect(page.getByRole('heading', { name: 'Player 1 wins' })).toBeVisible()
    await expect(arcade.button('Even it out for Guest')).toBeVisible()
    await expect(async () => {
      await second.press('A')
      await expect(arcade.main).toHaveAttribute('data-phase', 'playing', { timeout: 2000 })
    }).toPass()
    await arcade.expectValue('score', 0, 2)
  },
)
