import { readFileSync } from 'node:fs'
import { FIRST_MAZE_WAY } from '../../tools/testing/keys'
import { expect, test } from '../support/test'

test(
  'a wrong turn is reviewed by keys, shown, tried, kept, and is there after a restart',
  { tag: '@desktop' },
  async ({ open }) => {
    const arcade = await open({ game: 'maze' })
    const { page } = arcade
    await arcade.walk(`rrrrrddllllddrrrrlllluurrrruulllll${FIRST_MAZE_WAY}`)
    await arcade.button('Review').click()
    const moment = page.getByRole('article').first()
    await expect(moment).toContainText(/\d+ (extra )?moves/)
    await expect(page.getByRole('progressbar')).toHaveCount(0)

    await arcade.press('Enter')
    await expect(page.getByText('A better way')).toBeVisible()
    await expect(page.locator('.pane canvas')).toHaveCount(2)
    await expect(arcade.button('Watch again')).toBeVisible()
    await arcade.press('ArrowRight', 'ArrowRight', 'ArrowRight')
    await expect(arcade.button('Try It')).toBeFocused()
    await arcade.press('Escape')
    await expect(moment.getByRole('button', { name: 'Show Me' })).toBeFocused()
    await arcade.press('ArrowRight', 'ArrowRight', 'Enter')
    await expect(page.getByText('Kept as a drill')).toBeVisible()
    await arcade.quit()

    const later = await open()
    await later.button('Drills').click()
    await later.button(/Comes back tomorrow/).click()
    await later.expectGame('maze', 'playing')
    for (const move of FIRST_MAZE_WAY.slice(await later.value('moves')))
      if ((await later.main.getAttribute('data-phase')) === 'playing') await later.walk(move)
    await expect(later.page.getByRole('heading', { name: 'You found it!' })).toBeVisible()
    await later.button('Back to the drills').first().click()
    await expect(later.page.getByRole('dialog', { name: 'Drills' })).toBeVisible()
  },
)

test('a lost run is rescued, and a try that changes nothing is told so', async ({ open }) => {
  const arcade = await open({ game: 'blocks', seed: 'review' })
  await arcade.press('Space')
  await arcade.topOut()
  await arcade.button('Review').click()
  const rescue = arcade.page.getByRole('article', { name: 'Rescue' })
  await expect(rescue).toContainText('could still be saved')
  await rescue.getByRole('button', { name: 'Try It' }).click()
  await arcade.page.setViewportSize({ width: 480, height: 400 })
  const lines = await arcade.page
    .locator('.panel')
    .getByText('Back to the review')
    .evaluate((button) => {
      const words = new Range()
      words.selectNode(button.lastChild!)
      return words.getClientRects().length
    })
  expect(lines).toBe(1)
  await arcade.button('Start').click()
  await arcade.expectPhase('playing')
  await arcade.topOut()
  await expect(arcade.page.getByRole('heading', { name: 'The same as before' })).toBeVisible()

  await arcade.button('Back to the review').first().click()
  await arcade.page.setViewportSize({ width: 320, height: 568 })
  const marks = arcade.page.locator('.curve .moment-mark')
  await expect(marks).toHaveCount(4)
  const boxes = await marks.evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect()))
  for (const [index, { x, y, width }] of boxes.entries())
    for (const other of boxes.slice(index + 1))
      expect(Math.hypot(other.x - x, other.y - y)).toBeGreaterThan(0.8 * width)
})

test('Records reviews the recent runs, and the focus passes to what trains their commonest mistake', async ({
  open,
}) => {
  const arcade = await open({ game: 'sokoban' })
  for (let run = 0; run < 3; run++) {
    if (run > 0) await arcade.button(/^Play again/).click()
    await arcade.expectValue('moves', 0)
    await arcade.walk('udduudduudrrrrrr')
    await arcade.expectPhase('won')
  }
  await arcade.press('Escape')
  await arcade.button('Records').click()
  await arcade.button('Review 3 recent runs').press('Enter')
  await expect(arcade.button(/^Train it/)).toBeFocused()
})

test('a review that is stopped says so, and can be started again', async ({ open }) => {
  const arcade = await open()
  await arcade.drop('flight.qreplay', readFileSync('fixtures/shooter.campaign.2.qreplay'))
  // The review may be over in a moment, so Stop is pressed as it appears.
  await arcade.page.evaluate(() =>
    new MutationObserver((_changes, observer) => {
      const stop = document.querySelector<HTMLElement>('.review-status button')
      stop?.click()
      if (stop) observer.disconnect()
    }).observe(document.body, { childList: true, subtree: true }),
  )
  await arcade.button('Review').click()
  await expect(arcade.page.getByText('Stopped.')).toBeVisible()
  await arcade.button('Start again').click()
  await expect(arcade.page.getByRole('article', { name: 'Rescue' })).toBeVisible()
})
