// Kills the real app at random moments, and checks after each what was lost. `npm run kills [-- COUNT [SEED]]`
import { ok } from 'node:assert'
import { setTimeout as wait } from 'node:timers/promises'
import type { Page } from 'playwright'
import { between, pick, seedRandom } from '#engine/rules/random'
import { AppHarness } from './testing/app-harness'
import { FIRST_MAZE_WAY, tap, walk } from './testing/keys'

const count = Number(process.argv[2] ?? 50)
const random = seedRandom(process.argv[3] ?? 'kills')

const valueOf = async (page: Page, name: string): Promise<number> =>
  Number(await page.locator(`output[name=${name}]`).getAttribute('data-value'))

/** Plays until the moment of the kill. What it returns is told that moment, and looks at the app once it is back. */
type Trial = (page: Page) => Promise<(page: Page, killedAt: number) => Promise<number>>

/** Milliseconds of play time lost. */
const realTime: Trial = async (page) => {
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

/** How long before the kill the oldest lost move was made. */
const puzzle: Trial = async (page) => {
  const madeAt: number[] = []
  for (const end = Date.now() + between(random, 200, 2500); Date.now() < end; await wait(between(random, 0, 150))) {
    madeAt.push(Date.now())
    await walk(page, madeAt.length % 2 ? 'r' : 'l')
  }
  return async (again, killedAt) => killedAt - (madeAt[await valueOf(again, 'moves')] ?? killedAt)
}

/** 1 if the result is lost. The kill comes as soon as the win is on the page, or just after. */
const finish: Trial = async (page) => {
  await walk(page, FIRST_MAZE_WAY)
  await page.locator('main[data-phase=won]').waitFor()
  await wait(pick(random, [0, 0, 20, 100]))
  return async (again) => {
    await again.getByRole('button', { name: 'Home', exact: true }).click()
    return (await again.getByRole('navigation').innerText()).includes('1 of 40 solved') ? 0 : 1
  }
}

const KINDS = [
  { game: 'blocks', trial: realTime, unit: 'ms of play', limit: 2000 },
  { game: 'shooter', trial: realTime, unit: 'ms of play', limit: 2000 },
  { game: 'sokoban', trial: puzzle, unit: 'ms of moves', limit: 500 },
  { game: 'maze', trial: puzzle, unit: 'ms of moves', limit: 500 },
  { game: 'maze', trial: finish, unit: 'results', limit: 0 },
].map((kind) => ({ ...kind, worst: 0 }))

await AppHarness.use(async (harness) => {
  for (let kill = 0; kill < count; kill++) {
    const kind = KINDS[kill % KINDS.length]!
    const [folder, flags] = [harness.newFolder(), [`--game=${kind.game}`]]
    // `withApp` ends by killing the app.
    const [measure, killedAt] = await harness.withApp(
      folder,
      flags,
      async ({ page }) => [await kind.trial(page), Date.now()] as const,
    )
    const lost = await harness.withApp(folder, flags, ({ page }) => measure(page, killedAt))
    kind.worst = Math.max(kind.worst, lost)
    console.error(`${kill + 1}. ${kind.game}: lost ${lost} ${kind.unit}`)
  }
})

for (const { game, unit, limit, worst } of KINDS)
  console.log(`${game}: at worst ${worst} ${unit} lost (limit ${limit})`)
process.exitCode = KINDS.some(({ worst, limit }) => worst > limit) ? 1 : 0
