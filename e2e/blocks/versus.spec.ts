import { expect, test } from '../support/test'

test(
  'a match against the computer is explained, and played in rounds, across a relaunch between them',
  { tag: '@desktop' },
  async ({ open }) => {
    const first = await open({ game: 'blocks', mode: 'versus' })
    await first.expectPhase('ready')
    const panel = first.page.locator('.panel')
    await expect(panel).toContainText('It plays 0.7 pieces a second. You both take garbage in full.')
    await panel.getByRole('group', { name: 'Opponent' }).getByRole('button', { name: 'Less' }).click()
    await expect(panel).toContainText('It plays 0.4 pieces a second. You take a quarter of the garbage')

    await first.button('How to Play').click()
    await expect(first.dialog).toContainText(
      /Retry starts a new run.*Skip \(Perfect Clears\).*Shared BoardPaste a fumen/s,
    )
    await first.press('Escape')

    const stronger = first.page.getByRole('group', { name: 'Opponent' }).getByRole('button', { name: 'More' })
    for (let strength = 1; strength < 7; strength++) await stronger.click()
    await first.button('Press Space to start').click()
    const news = first.page.getByText('Legend takes the round', { exact: true })
    while (!(await news.isVisible())) await first.press('Space')
    await first.press('Escape')
    await first.expectPhase('paused')
    const score = await first.value('score')
    await first.quit()

    const second = await open({ game: 'blocks', mode: 'versus' })
    await second.expectPhase('paused')
    await second.expectValue('score', score)
    await expect(second.page.locator('.round-score')).toHaveText('0 – 1First to 2')
    const drops = async () =>
      (await second.savedLog('blocks.versus')).filter(({ player, action }) => player === 2 && action === 'drop').length
    const before = await drops()
    await second.press('Space')
    await expect(second.page.getByText('Match point')).toBeVisible()
    await expect.poll(drops).toBeGreaterThan(before + 1)
    await second.topOut()
    await expect(second.page.getByRole('region', { name: 'The computer wins' })).toContainText(
      /You 0 – 2 Legend.*Pieces per second/s,
    )

    await expect(second.page.getByText('No record yet')).toBeVisible()
    await second.button('Watch the replay').click()
    await second.timeline.press('End')
    await expect(second.page.locator('.round-score b')).toHaveText('0 – 2')
    await second.timeline.press('Home')
    await expect(second.page.locator('.round-score b')).toHaveText('0 – 0')

    await second.page.setViewportSize({ width: 1600, height: 900 })
    await second.frames(2)
    expect(await second.page.locator('.hud').evaluate((hud) => hud.scrollHeight - hud.clientHeight)).toBe(0)
    await expect(second.page.getByText('First to 2')).toBeVisible()
    await second.page.setViewportSize({ width: 480, height: 400 })
    await expect(second.page.getByText('First to 2')).toBeHidden()
  },
)
