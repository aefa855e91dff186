import { readFileSync } from 'node:fs'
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

test(
  'a daily earns a mark that can be copied, its code gives the same room, and a past day can be played',
  { tag: '@desktop' },
  async ({ open }) => {
    const arcade = await open()
    await arcade
      .button(/^Today/)
      .nth(1)
      .click()
    await arcade.expectGame('sokoban', 'playing')
    const par = await arcade.value('par')
    await arcade.button('More').click()
    const code = await arcade.page.locator('code').innerText()
    await arcade.button('Solve it for me').click()
    await expect(arcade.page.getByRole('region', { name: 'Solved!' })).toContainText('Bronze')
    await arcade.allowClipboard()
    await arcade.button('Copy the result').click()
    await expect(arcade.page.getByRole('status').filter({ hasText: 'Copied' })).toBeVisible()
    await arcade.button('Quit to Home').click()
    await expect(arcade.button(/^Bronze Today/)).toBeVisible()

    await arcade.button('Calendar').click()
    await expect(arcade.button(/Sokoban: Bronze$/)).toBeVisible()
    await arcade.button('Enter a challenge code').click()
    await arcade.page.getByRole('textbox').fill(code.slice(0, -1))
    await arcade.button('Open').click()
    await expect(arcade.alert).toContainText('mistyped')
    await arcade.page.getByRole('textbox').fill(`${code.toLowerCase().replaceAll('-', '')}.`)
    await arcade.press('Enter')
    await arcade.expectValue('par', par)
    await expect(arcade.alert).toHaveCount(0)

    await arcade.button('Home').click()
    await arcade.button('Calendar').click()
    await arcade.button('Previous month').click()
    await arcade.button(/ 15, \d{4}$/).click()
    await arcade
      .button(/^Plane Fight/)
      .last()
      .click()
    await arcade.expectGame('shooter', 'ready')
    await expect(arcade.page.locator('.panel').getByRole('img', { name: 'Gold' })).toBeVisible()
  },
)

test('a maze that was made is not dropped for another without a question', async ({ open }) => {
  const arcade = await open({ mode: 'custom' })
  await arcade.walk('rdlu')
  await arcade.expectAbove('moves', 0)
  const walked = await arcade.value('moves')
  await arcade.chooseFromMore('Make a new one')
  await arcade.button('Keep this run').click()
  await arcade.expectValue('moves', walked)
  await arcade.button('New game').click()
  await expect(arcade.page.getByRole('dialog', { name: 'Make a maze' })).toBeVisible()
})
