import { ok } from 'node:assert'
import { setTimeout as wait } from 'node:timers/promises'
import type { Page } from 'playwright'
import { between, pick } from '#engine/rules/random'
import { JOURNEY } from '../../src/renderer/games/maze/levels/journey'
import { FIRST_MAZE_WAY, tap, walk } from '../testing/keys'
import { button, random, type Trial } from './trial'

const valueOf = async (page: Page, name: string): Promise<number> =>
  Number(await page.locator(`output[name=${name}]`).getAttribute('data-value'))

/** Plays until the moment of the kill, and returns a function that measures the loss once the app has restarted. */
type Play = (page: Page) => Promise<(page: Page, killedAt: number) => Promise<number>>

/** Measures the milliseconds of play time that were lost. */
const realTime: Play = async (page) => {
  await tap(page, 'Space')
  for (const end = Date.now() + between(random, 300, 4000); Date.now() < end;)
    await walk(page, pick(random, ['l', 'r', 'u']))
  const [askedAt, time] = [Date.now(), await valueOf(page, 'time')]
  ok(
    time > 0 && (await page.locator('main').getAttribute('data-phase')) === 'playing',
    `The run stood still at ${time} ms`,
  )
  return async (again, killedAt) => Math.max(0, time + (killedAt - askedAt) - (await valueOf(again, 'time')))
}

/** Measures how long before the kill the oldest lost move was made. */
const puzzle: Play = async (page) => {
  const madeAt: number[] = []
  for (const end = Date.now() + between(random, 200, 2500); Date.now() < end; await wait(between(random, 0, 150))) {
    madeAt.push(Date.now())
    await walk(page, madeAt.length % 2 ? 'r' : 'l')
  }
  return async (again, killedAt) => killedAt - (madeAt[await valueOf(again, 'moves')] ?? killedAt)
}

/** Gives 1 if the result is lost. The kill comes as soon as the win is on the page, or just after. */
const finish: Play = async (page) => {
  await walk(page, FIRST_MAZE_WAY)
  await page.locator('main[data-phase=won]').waitFor()
  await wait(pick(random, [0, 0, 20, 100]))
  return async (again) => {
    await button(again, 'Home').click()
    return (await again.getByRole('navigation').innerText()).includes(`1 of ${JOURNEY.length} solved`) ? 0 : 1
  }
}

const trialOf = (game: string, play: Play, unit: string, limit: number): Trial => ({
  name: game,
  unit,
  limit,
  async run(harness, folder) {
    const flags = [`--game=${game}`]
    const [measure, killedAt] = await harness.withApp(
      folder,
      flags,
      async ({ page }) => [await play(page), Date.now()] as const,
    )
    return { lost: await harness.withApp(folder, flags, ({ page }) => measure(page, killedAt)) }
  },
})

export const PLAY_TRIALS = [
  trialOf('blocks', realTime, 'ms of play', 2000),
  trialOf('shooter', realTime, 'ms of play', 2000),
  trialOf('sokoban', puzzle, 'ms of moves', 500),
  trialOf('maze', puzzle, 'ms of moves', 500),
  trialOf('maze', finish, 'results', 0),
]
