import { LEVELS } from '../../src/renderer/games/sokoban/levels'
import { arrowKeysOf, FIRST_MAZE_WAY } from '../../tools/testing/keys'
import { keysToClearLines } from '../support/blocks-plan'
import { expect, test } from '../support/webdriver-test'

test('the first level of maze is won', async ({ open }) => {
  const arcade = await open({ game: 'maze' })
  await arcade.expectMain({ game: 'maze', phase: 'playing' })
  await arcade.tap(...arrowKeysOf(FIRST_MAZE_WAY))
  await expect.poll(() => arcade.hud()).toMatchObject({ moves: 47 })
  await arcade.expectMain({ phase: 'won' })
})

test('the first level of sokoban is won', async ({ open }) => {
  const arcade = await open({ game: 'sokoban' })
  await arcade.expectMain({ game: 'sokoban', phase: 'playing' })
  await arcade.driver.press(...arrowKeysOf(LEVELS[0].solution))
  await expect.poll(() => arcade.hud()).toMatchObject({ moves: 6, pushes: 4 })
  await arcade.expectMain({ phase: 'won' })
})

test('a game of blocks clears a line, and is played until it is lost', async ({ open }) => {
  const arcade = await open({ game: 'blocks', seed: 'engines' })
  await arcade.expectMain({ game: 'blocks', phase: 'ready' })
  await arcade.driver.press('Space')
  await arcade.expectMain({ phase: 'playing' })
  await arcade.tap(...keysToClearLines('engines'))
  await arcade.expectAbove('lines', 0)
  while ((await arcade.main()).phase === 'playing') await arcade.driver.press('Space')
  await arcade.expectMain({ phase: 'lost' })
})

test('a game of shooter shoots an enemy down', async ({ open }) => {
  const arcade = await open({ game: 'shooter', seed: 'engines' })
  await arcade.expectMain({ game: 'shooter', phase: 'ready' })
  await arcade.driver.press('Space')
  for (let sweep = 0; sweep < 2 || (await arcade.hud()).score === 0; sweep++) {
    const key = sweep % 2 ? 'ArrowLeft' : 'ArrowRight'
    await arcade.driver.down(key)
    await arcade.expectAbove('time', (await arcade.hud()).time + 200)
    await arcade.driver.up(key)
    await arcade.expectAbove('time', (await arcade.hud()).time + 700)
  }
  await arcade.expectAbove('score', 99)
})
