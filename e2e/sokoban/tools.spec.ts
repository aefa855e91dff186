import type { Arcade } from '../support/arcade'
import { squareOf } from '../support/squares'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

const ROOM = ['#######', '#     #', '# @$  #', '#    .#', '#######']

async function openTools(arcade: Arcade) {
  await arcade.button('More').first().click()
  await arcade.button('Tools').click()
}

test('a snapshot is restored, the view is turned, and pulling meets the run in an unaided win', async ({ open }) => {
  const arcade = await open()
  const { page } = arcade
  await arcade.drop('room.xsb', ROOM.join('\n'))
  await arcade.expectGame('sokoban', 'playing')
  await arcade.walk('r')
  await openTools(arcade)
  await arcade.button('Save a snapshot').click()
  await arcade.button('Rename Snapshot 1').click()
  await page.keyboard.type('One <b>push')
  await arcade.press('Enter')
  await page.getByRole('switch', { name: 'Show dead squares' }).check()
  await arcade.press('Escape', 'Comma')
  await arcade.expectValue('moves', 0)

  await arcade.walk('ul')
  await arcade.press('o')
  await arcade.button(/^One <b>push 1 move, 1 push/).click()
  await arcade.expectValue('moves', 1)
  await arcade.press('z')
  await arcade.expectValue('moves', 2)
  await arcade.press('y')
  await arcade.expectValue('moves', 1)

  await openTools(arcade)
  await arcade.button('Turn the view').click()
  await arcade.button('Pull back from the marks').click()
  await page.setViewportSize({ width: 640, height: 360 })
  const [notice, banner] = [
    await page.locator('.notices').boundingBox(),
    await page.locator('.reverse-banner').boundingBox(),
  ]
  expect(notice!.y + notice!.height).toBeLessThan(banner!.y)
  await arcade.dismissNotices()
  await arcade.frames(3)
  // The board is now five squares wide and seven high, and the goal is at its bottom left.
  const click = async (x: number, y: number) =>
    page.mouse.click(...(await squareOf(arcade, '.field canvas', [5, 7], x, y)))
  await click(1, 5)
  await click(1, 4)
  await expect(page.getByText('1 pull')).toBeVisible()
  await arcade.walk('rdlr')
  await arcade.expectPhase('won')
  await arcade.expectValue('pushes', 3)
  await expect(page.getByText('Your first record', { exact: true })).toBeVisible()
})
