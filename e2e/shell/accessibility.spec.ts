import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

test('Sokoban and Maze speak each move, the read-outs and the result', async ({ open }) => {
  const arcade = await open({ game: 'sokoban' })
  const spoken = arcade.page.locator('[aria-live=assertive]')
  await expect(arcade.page.getByRole('application', { name: 'Sokoban playfield' })).toBeFocused()
  await expect(spoken).toContainText('1 crate to place. column 3, row 4. The board is 12 by 7.')
  await arcade.walk('rr')
  await expect(spoken).toHaveText('up floor, right crate, down floor, left floor.')
  await arcade.press('r')
  await expect(spoken).toHaveText(
    'Row 4: wall, floor for 3 squares, you, crate, floor for 3 squares, mark, floor, wall.',
  )
  await arcade.press('g')
  await expect(spoken).toHaveText('mark: 5 right, at column 10, row 4.')
  await arcade.walk('rrrr')
  await expect(arcade.page.getByRole('region', { name: 'Solved!' }).locator(':focus')).toHaveAccessibleDescription(
    /Moves 6 Pushes 4/,
  )

  await arcade.button('Quit to Home').click()
  await arcade.card('Maze').click()
  await arcade.expectGame('maze', 'playing')
  await arcade.walk('l')
  await expect(spoken).toHaveText('Blocked. up hedge, right path, down hedge, left edge.')
  await arcade.press('g')
  await expect(spoken).toHaveText('lantern: 20 right, 1 up, at column 21, row 9.')
})

test('a slowed run is kept, and labelled', async ({ open }) => {
  const arcade = await open({ game: 'blocks' })
  await arcade.openSettings('Accessibility')
  await arcade.page.getByRole('slider', { name: 'Game speed' }).fill('50')
  await arcade.press('Escape', 'Space')
  await arcade.topOut()
  await expect(arcade.page.getByText('Your first record · slowed')).toBeVisible()
  await arcade.button('Home').click()
  await expect(arcade.card('Falling Blocks')).toContainText(/Best \d+ · slowed/)
})

test('--lang sets the language, and Settings switches it live and for good', { tag: '@desktop' }, async ({ open }) => {
  const first = await open({ lang: 'zh-CN' })
  await expect(first.page.locator('html')).toHaveAttribute('lang', 'zh-CN')
  await expect(first.card('推箱子')).toBeVisible()
  await first.button('设置').click()
  await first.button('Kiswahili').click()
  await expect(first.page.getByRole('dialog', { name: 'Mipangilio' })).toBeVisible()
  await first.quit()
  await expect((await open()).card('Mzingile')).toContainText('Cheza')
})
