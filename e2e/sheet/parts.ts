import { TWISTS } from '../../src/renderer/games/maze/daily/twists'
import { customMaze } from '../../src/renderer/games/maze/maker/custom-maze'
import { layoutOf } from '../../src/renderer/games/maze/rules/maze'
import { explore } from '../../src/renderer/games/maze/rules/search'
import type { Arcade } from '../support/arcade'
import { tour } from '../support/tour'

export interface Visit {
  readonly arcade: Arcade
  /** Loads the page afresh with these query parameters. What the player has stored is kept. */
  readonly open: (query?: string) => Promise<void>
  readonly shoot: (name: string) => Promise<void>
}

async function useTool(arcade: Arcade, name: string): Promise<void> {
  await arcade.command('game.more').click()
  await arcade.page.locator(`dialog [value=${name}]`).click()
}

async function daily({ arcade, open, shoot }: Visit): Promise<void> {
  const { page } = arcade
  for (const [index, game] of ['blocks', 'sokoban', 'maze', 'shooter'].entries()) {
    await open()
    await page.locator('.card-today').nth(index).click()
    await page.locator('.targets').first().waitFor({ state: 'attached' })
    await shoot(`daily ${game}`)
    if (game === 'blocks' || game === 'shooter') {
      await arcade.press('Space')
      await arcade.expectPhase('playing')
      await shoot(`daily ${game} playing`)
    }
    if (game === 'blocks') await arcade.topOut()
    else if (game === 'sokoban') await useTool(arcade, 'solve')
    else continue
    await page.locator('.result').waitFor()
    await shoot(`daily ${game} result`)
  }
  await open()
  await shoot('home with a mark')
  await arcade.command('app.daily').click()
  await page.locator('.calendar .day-mark').first().waitFor()
  await shoot('calendar with a mark')
}

async function modes({ arcade, open, shoot }: Visit): Promise<void> {
  const { page } = arcade
  await open('mode=puzzle')
  await arcade.command('game.levels').click()
  await page.locator('dialog .tabs button').nth(5).click()
  await shoot('puzzle list')
  await page.locator('dialog .level').last().click()
  await page.locator('dialog').waitFor({ state: 'detached' })
  await shoot('puzzle')
  for (const query of ['mode=versus', 'mode=first-steps', 'mode=campaign', 'game=blocks&players=2']) {
    await open(query)
    await shoot(query)
  }
  await arcade.press('Space')
  await arcade.expectPhase('playing')
  while ((await arcade.main.getAttribute('data-phase')) === 'playing') await arcade.press('KeyW')
  await shoot('match result')
  await arcade.command('game.home').click()
  await arcade.command('app.twoPlayers').click()
  await shoot('two players')
  await arcade.press('Escape')
  await arcade.command('app.records').click()
  await page.locator('.mode-tabs .tabs button').last().dispatchEvent('click')
  await shoot('matches')
}

async function tools({ arcade, open, shoot }: Visit): Promise<void> {
  const TOOLS = { maze: ['make'], sokoban: ['tools', 'solutions', 'library', 'editor'] }
  for (const [game, names] of Object.entries(TOOLS))
    for (const name of names) {
      await open(`game=${game}`)
      await useTool(arcade, name)
      await arcade.page.locator('dialog:not(.more)').waitFor()
      await shoot(`${game} ${name}`)
    }
  await open('mode=sprint')
  await arcade.drop('notes.txt', 'This is no level.')
  await arcade.alert.waitFor()
  await shoot('error')
}

async function rewards({ arcade, open, shoot }: Visit): Promise<void> {
  const { page } = arcade
  await open()
  await shoot('home with its tools')
  await arcade.command('app.medals').click()
  await page.locator('.medal-tile').first().waitFor()
  await shoot('medals')
  await page.locator('.medal-tile').nth(2).scrollIntoViewIfNeeded()
  await shoot('medal list')
  await open()
  await arcade.command('app.settings').click()
  await arcade.command('app.music').click()
  await page.locator('dialog.music-room').waitFor()
  await shoot('music room')
  await open()
  await arcade.command('app.profiles').click()
  await page.locator('dialog').waitFor()
  await shoot('profiles')
}

/** This day's maze is a Grand Tour, which is large enough for its shortest way to earn a medal as well as gold. */
const GRAND_TOUR_DAY = '2026-12-28'

async function gold({ arcade, open, shoot }: Visit): Promise<void> {
  const { page } = arcade
  await page.clock.setSystemTime(new Date(`${GRAND_TOUR_DAY}T12:00`))
  await open()
  await page.locator('.card-today').nth(2).click()
  await arcade.expectPhase('playing')
  const { rows } = customMaze(TWISTS['grand-tour'].options, `twist ${GRAND_TOUR_DAY}`)
  const way = explore(layoutOf(rows)).directionsToWin()!
  await arcade.walk(way.map((direction) => direction[0]).join(''))
  await page.locator('.medal-news').waitFor()
  await shoot('gold and a medal')
}

/**
 * Each part walks through some screens, in any language. The tour goes first, since it expects a new player, and gold
 * goes last, since it changes the date.
 */
export const PARTS: Readonly<Record<string, (visit: Visit) => Promise<void>>> = {
  tour: async ({ arcade, open, shoot }) => {
    await open()
    await tour(arcade, shoot)
  },
  daily,
  modes,
  tools,
  rewards,
  gold,
}
