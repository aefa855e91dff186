import { expect, test } from '../support/test'

test('the campaign opens on its first stage, scores, bombs, and continues after a restart', async ({ open }) => {
  const first = await open({ mode: 'campaign' })
  const stage = first.page.getByRole('group', { name: 'Stage' })
  await stage.getByRole('button', { name: 'More' }).click()
  await expect(stage).toContainText('The Coast')
  await first.press('Space')
  await first.expectAbove('score', 0)
  await first.press('Space')
  await first.expectValue('bombs', 1)
  await first.press('Escape')
  const left = await first.hud()
  await first.quit()

  const second = await open({ game: 'shooter' })
  await second.expectPhase('paused')
  expect(await second.hud()).toEqual(left)
})
