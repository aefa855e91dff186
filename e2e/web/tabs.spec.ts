import { FIRST_MAZE_WAY } from '../../tools/testing/keys'
import { SMALL_PHONE } from '../support/finger'
import { layoutFaults } from '../support/layout'
import { expect, test } from '../support/test'
import { Web } from '../support/web'

test.use({ reduceMotion: true, ownBrowser: true })

test('two tabs keep each other’s records', async ({ web, site }) => {
  const first = await web({ game: 'sokoban' })
  const second = await Web.openTab(first.context, `${site}?game=maze`)
  await second.expectGame('maze', 'playing')
  await second.walk(FIRST_MAZE_WAY)
  await first.walk('rrrrrr')
  await first.button('Quit to Home').click()
  await expect(first.card('Maze')).toContainText(/1 (of \d+ )?solved/)
  await first.quit()

  const later = await web()
  for (const title of ['Maze', 'Sokoban']) await expect(later.card(title)).toContainText(/1 (of \d+ )?solved/)
})

test('two tabs that play on in one run keep both, and each other’s settings', async ({ web, site }) => {
  const first = await web({ game: 'maze' })
  await first.walk('rr')
  await expect.poll(() => first.savedInputs('maze.journey.first-hedges')).toHaveLength(2)
  const second = await Web.openTab(first.context, `${site}?game=maze`)
  await second.expectValue('moves', 2)
  await second.walk('r')
  await second.press('m')
  await expect.poll(() => second.savedInputs('maze.journey.first-hedges')).toHaveLength(3)
  await first.walk('ll')
  await expect(first.alert).toContainText('Both are kept')
  await expect(first.button('Mute')).toHaveAttribute('aria-pressed', 'true')
  await first.quit()

  const later = await web()
  for (const [name, moves] of [
    [/Level 1 · copy Played/, 4],
    [/Level 1 Played/, 3],
  ] as const) {
    await later.button('Unfinished Games').click()
    await later.button(name).click()
    await later.expectValue('moves', moves)
    await later.button('Home').click()
  }
})

test('two tabs keep to their own profiles through a reload, and a lost list loses neither', async ({ web, site }) => {
  const ann = await web({ profile: 'Ann', game: 'maze' }, SMALL_PHONE)
  await ann.walk('rr')
  const bea = await Web.openTab(ann.context, `${site}?profile=Bea&game=maze`)
  await bea.expectValue('moves', 0)
  await bea.walk('r')

  await ann.page.bringToFront()
  for (const name of ['Home', 'Profiles: Ann']) await ann.button(name).tap()
  await expect(ann.button('Bea')).toBeVisible()
  expect(await layoutFaults(ann.page)).toEqual([])
  await ann.button('Edit Ann').tap()
  await ann.page.getByLabel('Name').fill(' BEA ')
  await ann.button('Save').tap()
  await expect(ann.alert).toHaveText('Another profile has this name.')
  expect(await layoutFaults(ann.page)).toEqual([])
  await ann.page.getByLabel('Name').fill('Anna')
  await ann.button('Save').tap()
  await expect(ann.button('Anna')).toBeVisible()
  await bea.button('Home').tap()
  await bea.button('Profiles: Bea').tap()
  await expect(bea.button('Anna')).toBeVisible()
  await ann.page.reload()
  await ann.expectValue('moves', 2)

  await bea.page.close()
  await ann.page.goto(`${site}font-licences.txt`)
  await ann.page.evaluate(
    () => new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase('quarterless-profiles'), { onsuccess })),
  )
  await ann.page.goto(`${site}?game=maze`)
  await ann.expectValue('moves', 2)
  for (const name of ['Home', /^Profiles/]) await ann.button(name).tap()
  await expect(ann.page.locator('.person')).toHaveText(['Player 1', 'Player 2', 'Player 3'])
})
