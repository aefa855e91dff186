import { expect, test } from '../support/test'

test('a puzzle is failed, undone, hinted and solved, and leads to the next', async ({ open }) => {
  const arcade = await open({ mode: 'puzzle' })
  const { page } = arcade
  const field = page.getByRole('application')
  await arcade.expectPhase('playing')
  await expect(field.getByRole('group', { name: 'Goal' })).toHaveText('Clear lines0/1')
  await expect(field.locator('.puzzle-controls dt')).toHaveText(['Move', 'Soft drop', 'Hard drop'])

  await arcade.press('Space')
  await expect(field.getByText('That was the last piece')).toBeVisible()
  await field.getByRole('button', { name: 'Undo' }).click()
  await arcade.expectValue('pieces', 0)

  await arcade.press('h')
  await expect(field.getByRole('listitem')).toHaveText(['Soft drop all the way', 'Move right', 'Hard drop'])
  await page.keyboard.down('ArrowDown')
  // A hint lists the presses from where the piece is, so the soft drop leaves the list once the piece has landed.
  await expect(async () => {
    await arcade.press('h')
    await expect(field.getByRole('listitem')).toHaveText(['Move right', 'Hard drop'], { timeout: 300 })
  }).toPass()
  await page.keyboard.up('ArrowDown')
  await arcade.press('ArrowRight', 'Space')
  await expect(page.getByRole('region', { name: 'Solved!' })).toContainText('hinted')

  await arcade.press('Enter')
  await arcade.expectValue('level', 2)
  await expect(page.getByText('Under the roof')).toBeVisible()
})
