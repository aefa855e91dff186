import type { Direction } from '#engine/rules/grid'
import { JOURNEY } from '../../src/renderer/games/maze/levels/journey'
import { gemWays } from '../../src/renderer/games/maze/rules/gem-pars'
import { layoutOf } from '../../src/renderer/games/maze/rules/maze'
import { isCaught } from '../../src/renderer/games/maze/rules/nodes'
import { explore } from '../../src/renderer/games/maze/rules/search'
import { FIRST_MAZE_WAY } from '../../tools/testing/keys'
import type { Arcade } from '../support/arcade'
import { expect, test } from '../support/test'

const lettersOf = (way: Direction[]) => way.map((direction) => direction[0]).join('')
const openMap = (arcade: Arcade) => arcade.command('game.levels').click()
const stopOf = (arcade: Arcade, level: number) => arcade.button(new RegExp(`^Level ${level}\\b`))

/** Goes from the first world to the first level that has a mark, and returns it. */
async function openLevelWith(arcade: Arcade, mark: string) {
  const index = JOURNEY.findIndex(({ rows }) => rows.join('').includes(mark))
  const level = { ...JOURNEY[index], number: index + 1, layout: layoutOf(JOURNEY[index].rows) }
  await openMap(arcade)
  for (let world = 0; world < level.world; world++) await arcade.button('Next world').press('Enter')
  await stopOf(arcade, level.number).click()
  await arcade.expectValue('level', level.number)
  return level
}

test('every gem costs no star, both routes are drawn, and the map shows the awards', async ({ open }) => {
  const arcade = await open({ game: 'maze' })
  const { page } = arcade
  const { number, layout, name, insight } = await openLevelWith(arcade, '*')
  const way = gemWays(layout)!.at(-1)!
  await arcade.walk(lettersOf(way))
  const result = page.locator('.result')
  await expect(result.getByRole('img', { name: '3 stars' })).toBeVisible()
  await expect(result).toContainText(`Shortest way${way.length}`)
  await expect(result).toContainText(`${insight.en}Every gem, within par`)
  await expect(result.locator('figcaption')).toHaveText('Your wayShortest way with every gem')
  const [routes, field] = await Promise.all(['.maze-routes', '.field'].map((each) => page.locator(each).boundingBox()))
  expect(routes!.width).toBeGreaterThan(0.7 * field!.width)

  await openMap(arcade)
  await expect(stopOf(arcade, number)).toBeFocused()
  await expect(stopOf(arcade, number)).toHaveAccessibleName(/3 stars.*Every gem, within par/)
  await expect(page.locator('.level-card')).toContainText(name.en)
  await arcade.press('ArrowRight')
  await expect(page.locator('.level-card')).toContainText(JOURNEY[number].name.en)
  await arcade.press('Enter')
  await arcade.expectValue('level', number + 1)
})

test('a fox that the hunter has caught is told so, goes back, and wins', async ({ open }) => {
  const arcade = await open({ game: 'maze' })
  const { layout } = await openLevelWith(arcade, 'H')
  const reached = explore(layout)
  const intoHunter = reached.directionsToNode(reached.nodes.find((node) => isCaught(layout, node)))!
  await arcade.walk(lettersOf(intoHunter))
  const banner = arcade.page.locator('.banner-line')
  await expect(banner).toContainText('The hunter has caught you')
  await banner.getByRole('button', { name: 'Undo' }).click()
  await expect(banner).toHaveCount(0)
  await arcade.press(...Array<string>(await arcade.value('moves')).fill('z'))
  await arcade.walk(lettersOf(reached.directionsToWin()!))
  await arcade.expectPhase('won')
  await arcade.button('Review').click()
  await expect(arcade.page.locator('.moment', { hasText: 'Lost to the hunter' })).toBeVisible()
})

test('the classic levels are played from the map, and carry the journey forward', async ({ open }) => {
  const arcade = await open({ game: 'maze' })
  await openMap(arcade)
  await arcade.button('Classic levels').click()
  await arcade.page
    .getByRole('dialog', { name: 'Classic' })
    .getByRole('button', { name: /^Level 1\b/ })
    .click()
  await expect(arcade.page.locator('.hud header')).toContainText('Classic')
  await arcade.walk(FIRST_MAZE_WAY)
  await arcade.button('The new journey').click()
  await expect(stopOf(arcade, 2)).toBeFocused()
  await expect(stopOf(arcade, 1)).toHaveClass(/passed/)
})
