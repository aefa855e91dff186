import { expect, test } from '../support/test'

test('a direction and a soft drop that are held before Space count from the first moment', async ({ open }) => {
  const arcade = await open({ game: 'blocks', mode: 'sprint' })
  for (const key of ['KeyA', 'KeyS', 'KeyX']) await arcade.page.keyboard.down(key)
  await arcade.press('Space')
  await arcade.expectAbove('score', 0)
  await expect
    .poll(() => arcade.savedLog('blocks.sprint'))
    .toMatchObject([
      { time: 0, action: '+left' },
      { time: 0, action: '+soft' },
    ])
})

test('a key that is held through a pause goes on, and one that is let go during it does not', async ({ open }) => {
  const arcade = await open({ game: 'shooter' })
  await arcade.press('Space')
  for (const key of ['KeyA', 'KeyW']) await arcade.page.keyboard.down(key)
  await arcade.press('KeyP')
  await arcade.expectPhase('paused')
  await arcade.page.keyboard.up('KeyW')
  await arcade.press('KeyP')
  await arcade.expectPhase('playing')
  await expect.poll(() => arcade.savedInputs('shooter.classic')).toEqual(['+left', '+up', '-left', '-up', '+left'])
})
