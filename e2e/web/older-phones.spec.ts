import { GAME_IDS } from '#shared/games'
import { PHONE } from '../support/finger'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

const TRANSPARENT = 'rgba(0, 0, 0, 0)'

test('without round() and color-mix(), each playfield has its size and buttons their faces', async ({ web, site }) => {
  const arcade = await web({}, PHONE)
  const { page } = arcade
  async function measureFields() {
    const sides: number[] = []
    for (const [card, game] of GAME_IDS.entries()) {
      if (card > 0) await arcade.command('game.home').tap()
      await page.locator('.card').nth(card).tap()
      await expect(arcade.main).toHaveAttribute('data-game', game)
      const { width, height } = (await page.locator('.field').boundingBox())!
      sides.push(width, height)
    }
    return sides
  }
  const rounded = await measureFields()

  await page.route('**/*.css', async (route) => {
    const response = await route.fetch()
    await route.fulfill({ response, body: (await response.text()).replaceAll(/\b(round|color-mix)\(/g, 'unknown(') })
  })
  await page.goto(site)
  const unrounded = await measureFields()
  expect(unrounded).not.toEqual(rounded)
  for (const [index, side] of unrounded.entries()) expect(Math.abs(side - rounded[index])).toBeLessThan(2)
  for (const backed of [arcade.button('Bomb'), page.locator('.toolbar')])
    await expect(backed).not.toHaveCSS('background-color', TRANSPARENT)
})

test('the file picker answers from within the page, over a dialog, and leaves no input behind', async ({ web }) => {
  const arcade = await web({ game: 'sokoban' }, PHONE)
  const { page } = arcade
  const inputs = page.locator('input[type=file]')
  async function openPicker() {
    const opened = page.waitForEvent('filechooser')
    await page.locator('dialog [data-command="file.open"]').tap()
    return opened
  }
  await arcade.button('More').tap()

  // These two pickers are never answered, as when an older browser's picker is cancelled.
  await openPicker()
  await openPicker()
  await expect(inputs).toHaveCount(1)
  await inputs.dispatchEvent('cancel', { bubbles: true })
  await expect(inputs).toHaveCount(0)

  const picker = await openPicker()
  expect(await picker.element().evaluate((input) => input.isConnected)).toBe(true)
  await picker.setFiles({ name: 'maze.txt', mimeType: 'text/plain', buffer: Buffer.from('WWWW\nS  F\nWWWW') })
  await arcade.expectGame('maze', 'playing')
  await expect(inputs).toHaveCount(0)
})
