import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

test('a custom game is mixed in its dialog, and its code gives a friend the same rules', async ({ open }) => {
  const arcade = await open({ mode: 'custom-rules' })
  const rules = arcade.page.locator('.option-list')
  await rules.click()
  await arcade.button('Retro').click()
  await arcade.page.getByRole('group', { name: 'Goal' }).getByRole('button').last().click()
  await arcade.press('Escape')
  await expect(rules).toContainText('Retro, Goal: 20 lines')
  await arcade.expectValue('left', 20)
  await expect(arcade.page.locator('.ready .controls')).not.toContainText(/Hold|Hard drop/)
  await arcade.button('More').last().click()
  const code = await arcade.page.locator('.code code').textContent()
  await arcade.press('Escape')

  await rules.click()
  await arcade.button('Marathon').click()
  await arcade.button('Done').click()
  await arcade.expectValue('level', 1)
  await arcade.button('More').last().click()
  await arcade.button('Paste Text').click()
  await arcade.page.getByRole('textbox').fill(code!)
  await arcade.button('Open').click()
  await expect(rules).toContainText('Retro, Goal: 20 lines')
  await arcade.expectValue('level', 0)
})
