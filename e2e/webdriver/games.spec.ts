import { LEVELS } from '../../src/renderer/games/sokoban/levels'
import { FIRST_MAZE_WAY } from '../../tools/testing/keys'
import { keysToClearLines } from '../support/blocks-plan'
import { expect, test } from '../support/webdriver-test'

for (const [game, way, hud] of [
  ['maze', FIRST_MAZE_WAY, { moves: 47 }],
  ['sokoban', LEVELS[0].solution, { moves: 6, pushes: 4 }],
] as const) {
  test(`the first level of ${game} is won`, async ({ open }) => {
    const arcade = await open({ game })
    await arcade.expectMain({ game, phase: 'playing' })
    await arcade.walk(way)
    await arcade.expectMain({ phase: 'won' })
    expect(await arcade.hud()).toMatchObject(hud)
  })
}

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
