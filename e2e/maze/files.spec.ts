import { layoutFaults } from '../support/layout'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

test('a preview mends unknown marks by mouse, and in a small window by the keyboard alone', async ({ open }) => {
  const arcade = await open()
  await arcade.drop('course.txt', 'XXXXX\nA %%B\nXXXXX')
  const dialog = arcade.dialog
  await expect(dialog.getByRole('alert')).toHaveText('Its finish cannot be reached. See row 2, column 5.')
  await expect(arcade.button('Play')).toBeDisabled()
  await dialog.getByRole('group', { name: '%' }).getByRole('button', { name: 'Path' }).click()
  await expect(dialog.getByText('Fewest moves')).toContainText('4')
  await arcade.button('Play').click()
  await arcade.expectGame('maze', 'playing')
  await arcade.walk('rrrr')
  await arcade.expectPhase('won')

  const { page } = arcade
  await page.setViewportSize({ width: 320, height: 568 })
  await arcade.drop('course.csv', '1,1,1,1,1\n2,0,0,0,3\n1,1,1,1,1')
  const meaningOf = (mark: string) =>
    page.getByRole('group', { name: `${mark} (1 in` }).getByRole('button', { pressed: true })
  await expect(arcade.button('Play')).toBeFocused()
  await expect(meaningOf('2')).toHaveText('Start')
  expect(await layoutFaults(page)).toEqual([])

  await arcade.press('Tab', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'Enter')
  await expect(meaningOf('3')).toHaveText('Start')
  await expect(meaningOf('2')).toHaveText('Finish')
  await arcade.press('ArrowUp', 'ArrowUp', 'Enter')
  await arcade.expectGame('maze', 'playing')
  await arcade.walk('llll')
  await arcade.expectPhase('won')
})
