import { expect, test } from '../support/test'

test.use({ ownBrowser: true })

for (const { game, title, tag } of [
  { game: 'blocks', title: 'Falling Blocks', tag: '@desktop' },
  { game: 'shooter', title: 'Plane Fight' },
]) {
  test(`${title} is quit in the middle, and continues paused where it was`, { tag }, async ({ open }) => {
    const first = await open({ game })
    await first.press('Space', 'ArrowLeft', 'Space', 'ArrowUp', 'Space')
    await first.expectAbove('time', 1500)
    await first.press('Escape')
    await first.expectPhase('paused')
    const left = await first.hud()
    await first.quit()

    const second = await open()
    await expect(second.card(title)).toContainText('Continue')
    await expect(second.card(title)).toBeFocused()
    await second.press('Enter')
    await second.expectGame(game, 'paused')
    expect(await second.hud()).toEqual(left)

    // This time there is no pause before the quit.
    await second.press('Space')
    await second.expectAbove('time', left.time + 300)
    const { time } = await second.hud()
    await second.quit()
    const third = await open({ game })
    await third.expectPhase('paused')
    expect(await third.value('time')).toBeGreaterThanOrEqual(time)
  })
}

for (const { game, tag } of [{ game: 'sokoban' }, { game: 'maze', tag: '@desktop' }]) {
  test(`${game} is quit in the middle, and continues with its undo history`, { tag }, async ({ open }) => {
    const first = await open({ game })
    await first.walk('rrrr')
    await first.press('z')
    await first.expectValue('moves', 3)
    const left = await first.hud()
    await first.quit()

    const second = await open({ game })
    await second.expectPhase('playing')
    expect(await second.hud()).toEqual(left)
    await second.press('y')
    await second.expectValue('moves', 4)
    await second.press('z', 'Backspace', 'z', 'z', 'z')
    await second.expectValue('moves', 0)
  })
}

test('a high score, the start level and the settings are kept', { tag: '@desktop' }, async ({ open }) => {
  const first = await open({ game: 'blocks' })
  await first.press('ArrowRight', 'ArrowRight', 'm', 'Space')
  await first.expectValue('level', 3)
  await first.topOut()
  const score = await first.value('score')
  await first.button('Home').click()
  await first.button('Settings').click()
  await first.page.getByRole('slider', { name: 'Music' }).fill('25')
  await first.page.getByRole('switch', { name: 'Show frame rate' }).check()
  await first.quit()

  const second = await open()
  await expect(second.card('Falling Blocks')).toContainText(`Best ${score}Play`)
  await expect(second.button('Mute')).toHaveAttribute('aria-pressed', 'true')
  await second.button('Settings').click()
  await expect(second.page.getByRole('slider', { name: 'Music' })).toHaveValue('25')
  await second.press('Escape')
  await second.card('Falling Blocks').click()
  await second.expectValue('level', 3)
  await second.press('Space')
  await expect(second.page.getByText(/^[1-9]\d* fps$/)).toBeVisible()
})

test('Continue says what was last played, and Unfinished Games continues or discards each run', async ({ open }) => {
  const first = await open({ game: 'sokoban' })
  await first.walk('r')
  await first.quit()
  const second = await open({ game: 'maze' })
  await second.walk('rr')
  await second.button('Home').click()
  await second.button('Modes').nth(2).click()
  await second.button(/^Custom Any/).click()
  await expect(second.main).toHaveAttribute('data-mode', 'custom')
  await second.button('Home').click()
  await expect(second.card('Maze')).toContainText('ContinueLevel 1')

  await second.button('Unfinished Games').click()
  const entries = second.page.locator('.entry')
  await expect(entries).toHaveText([/^MazeLevel 1Played for/, /^SokobanLevel 1Played for/])
  await second.press('ArrowRight', 'Enter')
  await expect(second.button('Remove it?')).toBeFocused()
  await second.press('Enter')
  await expect(entries).toHaveCount(1)
  await expect(entries.locator('.tile')).toBeFocused()
  await second.press('Enter')
  await second.expectGame('sokoban', 'playing')
  await second.expectValue('moves', 1)
  await second.quit()
  await expect((await open()).card('Maze')).not.toContainText('Continue')
})
