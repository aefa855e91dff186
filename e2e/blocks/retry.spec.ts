import { plugInPad } from '../support/pad'
import { expect, test } from '../support/test'

test('R, the pad and the button each start a sprint anew, in play and from the result', async ({ open }) => {
  const arcade = await open({ game: 'blocks', mode: 'sprint' })
  const pad = await plugInPad(arcade.page)
  await arcade.press('Space')
  for (const retry of [() => arcade.press('r'), () => pad.press('Select'), () => arcade.button('Retry').click()]) {
    await arcade.press('Space')
    await arcade.expectAbove('score', 0)
    await retry()
    await arcade.expectValue('score', 0)
    await arcade.expectPhase('playing')
  }
  await arcade.topOut()
  await expect(arcade.button('Play again').locator('kbd')).toHaveText('R')
  await arcade.press('r', 'Space')
  await arcade.expectPhase('playing')
  await arcade.expectAbove('score', 0)
})

test('in Marathon a tap says to hold, and a held key starts anew', async ({ open }) => {
  const arcade = await open({ game: 'blocks' })
  await arcade.press('Space', 'Space')
  await arcade.expectAbove('time', 5000)
  const score = await arcade.value('score')
  await arcade.press('r')
  await expect(arcade.page.getByText('Hold R to retry')).toBeVisible()
  const pad = await plugInPad(arcade.page)
  await pad.press('Select')
  await expect(arcade.page.getByText('Hold Select to retry')).toBeVisible()
  await arcade.expectValue('score', score)

  await arcade.page.keyboard.down('r')
  await arcade.expectValue('score', 0)
  await arcade.expectPhase('playing')
})
