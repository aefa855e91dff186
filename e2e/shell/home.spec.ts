import { modesOf } from '#shared/games'
import { expect, test } from '../support/test'

test('a poster moves for the keys and the pointer, but not at launch or with reduced motion', async ({ open }) => {
  const arcade = await open()
  const { page } = arcade
  const moving = () =>
    page.evaluate(
      () =>
        document.getAnimations().filter(({ effect }) => (effect as KeyframeEffect).target?.closest('.poster')).length,
    )
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await expect(page.locator('html')).not.toHaveClass(/reduced-motion/)
  await expect(arcade.card('Falling Blocks')).toBeFocused()
  expect(await moving()).toBe(0)

  await arcade.press('ArrowRight')
  expect(await moving()).toBeGreaterThan(0)
  await expect.poll(moving).toBe(0)
  await arcade.card('Maze').hover()
  expect(await moving()).toBeGreaterThan(0)
  await page.evaluate(() => document.getAnimations().forEach((each) => each.finish()))

  await page.emulateMedia({ reducedMotion: 'reduce' })
  await expect(page.locator('html')).toHaveClass(/reduced-motion/)
  await arcade.press('ArrowRight')
  expect(await moving()).toBe(0)

  await page.locator('.card-modes').last().click()
  await expect(page.locator('.tile .mode-picture img')).toHaveCount(modesOf('shooter').length)
})
