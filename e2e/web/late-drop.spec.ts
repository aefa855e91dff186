import { expect, test } from '../support/test'

test('a hard drop just after the piece has locked by itself is ignored, and one a moment later is not', async ({
  web,
}) => {
  const arcade = await web({ game: 'blocks', mode: 'sprint' })
  const { clock, keyboard } = arcade.page
  await clock.install()
  await arcade.page.reload()
  await arcade.expectPhase('ready')
  await clock.pauseAt(Date.now() + 60_000)
  await arcade.press('Space')
  await keyboard.down('ArrowDown')
  await clock.runFor(1200)
  // The first piece has landed, and the score moves again when the second one falls.
  const landed = await arcade.value('score')
  while ((await arcade.value('score')) === landed) await clock.runFor(30)
  await keyboard.up('ArrowDown')
  await arcade.press('Space')
  await clock.runFor(250)
  await arcade.press('Space', 'Space', 'Escape')
  await clock.resume()
  await expect.poll(() => arcade.savedInputs('blocks.sprint')).toEqual(['+soft', '-soft', 'drop', 'drop'])
})
