import type { Arcade } from '../support/arcade'
import { Finger, SMALL_PHONE, SMALL_PHONE_SIZES } from '../support/finger'
import { expectToFit } from '../support/layout'
import { plugInPad } from '../support/pad'
import { expect, test } from '../support/test'

const LAUNCH = { game: 'maze', mode: 'first-steps' }

/** Returns a square's side, and the middle of the square in a row at the maze's left edge. */
async function measure({ page }: Arcade, columns: number, row: number) {
  const maze = page.locator('.over-maze').first()
  await expect(maze).toBeVisible()
  const { x, y, width } = (await maze.boundingBox())!
  const tile = width / columns
  return { tile, x: x + tile / 2, y: y + (row + 0.5) * tile }
}

/** Returns the text that can be seen, which leaves out what is clipped away for screen readers. */
const visibleText = ({ page }: Arcade) =>
  page.evaluate(() => {
    const isClipped = (element: Element | null): boolean =>
      element !== null && (getComputedStyle(element).clipPath !== 'none' || isClipped(element.parentElement))
    return [...document.querySelectorAll('body *')]
      .filter((element) => element.checkVisibility() && !isClipped(element))
      .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data))
      .join('')
      .trim()
  })

test('a finger draws the way, and each screen fits a small phone with no word on it', async ({ web }) => {
  const arcade = await web(LAUNCH, { ...SMALL_PHONE, reducedMotion: 'reduce' })
  const { page } = arcade
  async function inspect(name: string) {
    await expectToFit(page, name, SMALL_PHONE_SIZES)
    await page.setViewportSize(SMALL_PHONE_SIZES.upright)
    expect(await visibleText(arcade)).toBe('')
  }
  const finger = await Finger.on(page)
  await arcade.expectGame('maze', 'playing')
  const first = await measure(arcade, 5, 1)
  await finger.downAt(first)
  await finger.move(2 * first.tile, 0, 400)
  await arcade.expectValue('moves', 2)
  await finger.move(2 * first.tile, 0, 400)
  await finger.up()
  await arcade.expectPhase('won')
  await expect(page.getByRole('img', { name: 'Hedgehog: found' })).toBeVisible()
  await expect(arcade.button('Next level')).toBeVisible()
  await inspect('reward')

  await arcade.button('Next level').tap()
  await arcade.expectValue('level', 2)
  const second = await measure(arcade, 4, 0)
  await finger.downAt(second)
  await finger.move(3 * second.tile, 10, 600)
  await finger.move(-10, second.tile, 300)
  await finger.up()
  await arcade.expectValue('moves', 4)
  await inspect('play')

  await arcade.press('Escape')
  await arcade.expectPhase('paused')
  await inspect('pause')
  await arcade.button('Resume').tap()
  await page.locator('[data-command="game.levels"]').tap()
  await expect(arcade.button('Hedgehog: found')).toBeVisible()
  await inspect('album')
  await arcade.button('Dragon: still to find').tap()
  await arcade.expectValue('level', 20)
})

test('mouse, keys and pad all play, a maze is continued, and Records replays and reviews a win', async ({ web }) => {
  let arcade = await web(LAUNCH)
  const { mouse } = arcade.page
  const { x, y, tile } = await measure(arcade, 5, 1)
  await mouse.move(x, y)
  await mouse.down()
  await mouse.move(x + 4 * tile, y, { steps: 3 })
  await mouse.up()
  await arcade.expectPhase('won')
  await arcade.press('z')
  await expect(arcade.button('Next level')).toBeFocused()
  await arcade.press('Enter')
  await arcade.expectValue('level', 2)
  await arcade.walk('rr')
  await expect.poll(() => arcade.value('time')).toBeGreaterThan(0)
  await arcade.quit()

  arcade = await web(LAUNCH)
  await arcade.expectValue('level', 2)
  await arcade.expectValue('moves', 2)
  const pad = await plugInPad(arcade.page)
  await pad.walk('llrrrdd')
  await expect(arcade.button('Next level')).toBeFocused()
  await pad.press('A')
  await arcade.expectValue('level', 3)
  await pad.press('Start', 'Left', 'Up', 'Up', 'Up', 'A')
  await arcade.expectHome()

  await arcade.button('Records').click()
  const records = arcade.dialog
  await records.getByRole('button', { name: 'Maze' }).click()
  await records.getByRole('button', { name: 'First Steps' }).click()
  await records.getByRole('button', { name: 'Watch 9' }).click()
  await arcade.timeline.press('End')
  await arcade.expectPhase('won')
  await arcade.expectValue('moves', 9)

  await arcade.button('Review').click()
  await arcade.button('Try It').first().click()
  await arcade.expectGame('maze', 'playing')
  await arcade.walk('rrrdd')
  await expect(arcade.page.getByRole('heading', { name: 'You found it!' })).toBeVisible()
})
