import { directionArgs } from '#engine/rules/puzzle'
import { generateMaze } from '../../src/renderer/games/maze/generator/generate'
import { layoutOf } from '../../src/renderer/games/maze/rules/maze'
import { explore } from '../../src/renderer/games/maze/rules/search'
import { expect, test } from '../support/test'

function wayThrough(rows: string[]) {
  const layout = layoutOf(rows)
  return directionArgs(explore(layout).directionsTo(layout.finish)!)
    .map((way) => 'urdl'[way])
    .join('')
}

test('a held key walks, a click walks back, and a hint is counted', async ({ open }) => {
  const arcade = await open({ game: 'maze' })
  await arcade.page.keyboard.down('ArrowRight')
  await arcade.expectValue('moves', 5)
  await arcade.page.keyboard.up('ArrowRight')
  const { width, height } = (await arcade.page.locator('.field > canvas').boundingBox())!
  await arcade.page
    .locator('.field > canvas')
    .click({ position: { x: width / 2 - (8 * height) / 15, y: (9.5 * height) / 15 } })
  await arcade.expectValue('moves', 8)
  await arcade.press('h')
  await arcade.expectValue('hints', 1)
})

test('a bad maze file is named with its place, a good one is played, and Undo leads out of a trap', async ({
  open,
}) => {
  const arcade = await open()
  await arcade.drop('bad.xsb', '#####\ns # f\n#####')
  await expect(arcade.alert).toHaveText('bad.xsb cannot be opened. Its finish cannot be reached. See row 2, column 5.')
  await arcade.drop('map.js', 'const map = [\n  "WWWW",\n  "S  F",\n  "WWWW",\n];')
  await arcade.expectGame('maze', 'playing')
  await arcade.walk('rrr')
  await arcade.expectPhase('won')

  await arcade.drop('trap.txt', 'WWWWWWWW\nW  <S  F\nWWWWWWWW')
  await arcade.expectGame('maze', 'playing')
  await arcade.walk('l')
  const banner = arcade.page.locator('.banner-line')
  await expect(banner).toContainText('cannot be reached from here')
  await arcade.walk('l')
  await banner.getByRole('button', { name: 'Undo' }).click()
  await arcade.expectValue('moves', 0)
  await expect(banner).toHaveCount(0)
})

test('a time attack goes on to the next maze', async ({ open }) => {
  const arcade = await open({ mode: 'time-attack', seed: 'oak' })
  await arcade.press('Space')
  await arcade.walk(wayThrough(generateMaze({ cells: { width: 5, height: 4 }, algorithm: 'backtracker' }, 'oak 0')))
  await arcade.expectValue('mazes', 1)
  await arcade.expectPhase('playing')
})
