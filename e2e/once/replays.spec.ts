import { readFileSync } from 'node:fs'
import { FIRST_MAZE_WAY } from '../../tools/testing/keys'
import { expect, test } from '../support/test'

test('a loss can be tried again from ten seconds earlier, and a friend’s replay raced', async ({ open }) => {
  const arcade = await open()
  await arcade.drop('friend.qreplay', readFileSync('fixtures/blocks.ultra.qreplay'))
  await arcade.button('Race this replay').click()
  await arcade.expectGame('blocks', 'ready')
  await arcade.press('Space')
  await expect(arcade.page.getByText(/\d behind/)).toBeVisible()
  await arcade.expectAbove('time', 10_100)
  await arcade.topOut()
  const time = await arcade.value('time')
  await arcade.button('Try again from 10 seconds earlier').click()
  await arcade.expectPhase('countdown')
  await arcade.expectValue('time', time - 10_000)

  await arcade.drop('cut.qreplay', readFileSync('fixtures/blocks.ultra.qreplay').subarray(0, 200))
  await expect(arcade.alert).toContainText('It is not a replay, or it is damaged or cut short')
})

test('the daily challenge is marked done, and its code gives the same room', async ({ open }) => {
  const arcade = await open()
  await arcade.button('Endless').click()
  await arcade.expectGame('sokoban', 'playing')
  const par = await arcade.value('par')
  await arcade.button('More').click()
  const code = await arcade.page.locator('code').innerText()
  await arcade.button('Solve it for me').click()
  await expect(arcade.page.getByRole('region', { name: 'Solved!' })).toContainText('Daily Challenge done')
  await arcade.button('Quit to Home').click()
  await expect(arcade.button('Endless Done')).toBeVisible()

  await arcade.button('Calendar').click()
  await expect(arcade.page.getByRole('img', { name: 'Done: Sokoban' })).toBeVisible()
  await arcade.button('Enter a challenge code').click()
  await arcade.page.getByRole('textbox').fill(code.slice(0, -1))
  await arcade.button('Open').click()
  await expect(arcade.alert).toContainText('mistyped')
  await arcade.page.getByRole('textbox').fill(`${code.toLowerCase().replaceAll('-', '')}.`)
  await arcade.press('Enter')
  await arcade.expectValue('par', par)
  await expect(arcade.alert).toHaveCount(0)
})

test('a practice run neither hides an unfinished one nor writes over it', async ({ open }) => {
  const arcade = await open({ game: 'blocks' })
  await arcade.press('Space', 'Space', 'Escape')
  await arcade.expectPhase('paused')
  const own = await arcade.hud()
  async function takeOver() {
    await arcade.drop('a.qreplay', readFileSync('fixtures/blocks.marathon.qreplay'))
    await arcade.button('Take over').click()
    await arcade.expectGame('blocks', 'playing')
    await expect(arcade.main).toHaveAttribute('data-screen', 'game')
  }

  await takeOver()
  await arcade.press('Space')
  await arcade.button('Modes').click()
  await arcade.button(/^Marathon/).click()
  await arcade.expectHud(own)

  await takeOver()
  await arcade.topOut()
  await arcade.button('Play again').click()
  await arcade.expectHud(own)
  await arcade.expectPhase('paused')
})

test('a replay answers the pause key, and closes on the result that it was opened from', async ({ open }) => {
  const arcade = await open({ game: 'maze' })
  await arcade.walk(FIRST_MAZE_WAY)
  await arcade.button('Watch the replay').click()
  await expect(arcade.timeline).toBeVisible()
  await arcade.press('p')
  await expect(arcade.button('Play')).toBeVisible()
  await arcade.press('Escape')
  await expect(arcade.page.getByText('Your first record')).toBeVisible()
  await arcade.press('z', 'y')
  await arcade.button('More').click()
  await arcade.button('Records').click()
  await expect(arcade.page.locator('.ranking li')).toHaveCount(1)
})

test('a maze that was made is not dropped for another without a question', async ({ open }) => {
  const arcade = await open({ mode: 'custom' })
  await arcade.walk('rdlu')
  await arcade.expectAbove('moves', 0)
  const walked = await arcade.value('moves')
  await arcade.button('More').click()
  await arcade.button('Make a new one').click()
  await arcade.button('Keep this run').click()
  await arcade.expectValue('moves', walked)
  await arcade.button('New game').click()
  await expect(arcade.page.getByRole('dialog', { name: 'Make a maze' })).toBeVisible()
})
