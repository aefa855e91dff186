import { expect, test } from '../support/test'

const LAUNCH = { game: 'blocks', mode: 'versus', players: '2' }

test(
  'two people play a match on one keyboard, across a relaunch, and watch it again',
  { tag: '@desktop' },
  async ({ open }) => {
    const first = await open(LAUNCH)
    await first.expectPhase('ready')
    await first.press('Space')
    const held = ['KeyA', 'ArrowRight', 'KeyS', 'ArrowDown']
    for (const key of held) await first.page.keyboard.down(key)
    // Soft drop scores for each row, so both wells answer while all four keys are down.
    for (const player of [1, 2]) await first.expectAbove('score', 3, player)
    await first.press('KeyG', 'Period')
    for (const key of held) await first.page.keyboard.up(key)

    while ((await first.value('roundsWon', 2)) === 0) await first.press('KeyW')
    await first.press('Escape')
    await first.expectPhase('paused')
    const score = await first.value('score', 1)
    await first.quit()

    const second = await open(LAUNCH)
    await second.expectPhase('paused')
    await second.expectValue('score', score, 1)
    await second.expectValue('roundsWon', 1, 2)
    await second.press('Space')
    await second.expectPhase('playing')
    await second.expectValue('round', 2)
    while ((await second.main.getAttribute('data-phase')) === 'playing') await second.press('KeyW')
    await expect(second.page.getByRole('heading', { name: 'Guest wins' })).toBeVisible()
    await expect(second.button('Even it out for Player 1')).toBeVisible()

    await second.button('Watch the replay').click()
    await expect(second.page.locator('.marks > *')).toHaveCount(1)
    await second.timeline.press('End')
    await second.expectValue('roundsWon', 2, 2)
    await expect(second.page.locator('.pips .won')).toHaveCount(2)
    await second.timeline.press('Home')
    await second.expectValue('round', 1)
  },
)

test('the wells for two are as high as a large window, and its pause is in the middle', async ({ open }) => {
  const arcade = await open({ game: 'blocks', mode: 'versus', players: '2' })
  const { page } = arcade
  await page.setViewportSize({ width: 1280, height: 800 })
  await expect.poll(async () => (await page.locator('.field canvas').boundingBox())?.height).toBeCloseTo(800, -1)
  await arcade.press('Space')
  await arcade.button('Pause').click()
  const { x, width } = (await page.locator('.panel').boundingBox())!
  expect(x + width / 2).toBeCloseTo(640, -1)
})
