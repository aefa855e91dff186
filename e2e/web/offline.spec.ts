import { appendFileSync, cpSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { serveFolder } from '../../tools/launcher/server'
import { PHONE } from '../support/finger'
import { expect, test as base } from '../support/test'
import { Web } from '../support/web'

/** The fixture serves the arcade under a sub-path on a server of its own, and waits for its service worker. */
const test = base.extend<{ hosted: { arcade: Web; files: string; stopServer: () => void } }>({
  hosted: async ({ folder, watch }, use) => {
    const files = join(folder, 'site/games/arcade')
    cpSync('out/web', files, { recursive: true })
    const { server, url } = await serveFolder(join(folder, 'site'), 0)
    const options = { ...PHONE, serviceWorkers: 'allow', reducedMotion: 'reduce' } as const
    const arcade = await watch(
      await Web.open(join(folder, 'profile'), `${url}games/arcade/`, options, { fullBrowser: true }),
    )
    await arcade.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')
    const stopServer = () => server.close().closeAllConnections()
    await use({ arcade, files, stopServer })
    stopServer()
  },
})

test('it is installable, updates only on Home, and with the server gone continues a run and opens every game', async ({
  hosted,
}) => {
  test.slow()
  const { arcade, files, stopServer } = hosted
  const { page } = arcade
  const session = await arcade.context.newCDPSession(arcade.page)
  expect((await session.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([])
  expect(await session.send('Page.getAppManifest')).toMatchObject({
    errors: [],
    data: expect.stringContaining('standalone'),
  })
  await arcade.card('Maze').tap()
  await arcade.expectPhase('playing')

  const loadedAt = await page.evaluate(() => performance.timeOrigin)
  appendFileSync(join(files, 'sw.js'), '\n// a later version')
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update())
  const isWaiting = () => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null)
  await expect.poll(isWaiting).toBe(true)
  await arcade.walk('rr')
  await arcade.frames(40)
  expect([await isWaiting(), await page.evaluate(() => performance.timeOrigin)]).toEqual([true, loadedAt])

  await Promise.all([page.waitForEvent('load'), arcade.button('Home').tap()])
  await arcade.card('Maze').tap()
  await arcade.expectValue('moves', 2)
  expect(await isWaiting()).toBe(false)
  await arcade.walk('r')

  stopServer()
  await page.reload()
  await arcade.card('Maze').tap()
  await arcade.expectValue('moves', 3)
  for (const game of ['blocks', 'sokoban', 'shooter']) {
    await page.goto(new URL(`?game=${game}`, page.url()).href)
    await expect(arcade.main).toHaveAttribute('data-game', game)
  }
  await arcade.drop('a.qreplay', readFileSync('fixtures/shooter.classic.qreplay'))
  await expect(arcade.timeline).toBeVisible()
})

test('compressed, the first screen is under 150 kB and the whole arcade under 1.5 MB', async ({ web }) => {
  const { page } = await web()
  await page.evaluate(() => document.fonts.ready)
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
  )
  const kilobytes = (paths: string[]) =>
    [...new Set(paths.map((path) => join('out/web', path)))]
      .filter((file) => statSync(file).isFile())
      .reduce((sum, file) => sum + gzipSync(readFileSync(file)).length / 1000, 0)
  const [first, whole] = [
    kilobytes(['index.html', ...fetched]),
    kilobytes(readdirSync('out/web', { recursive: true }) as string[]),
  ]
  console.log(`First screen ${first.toFixed(0)} kB, whole arcade ${whole.toFixed(0)} kB`)
  expect(fetched.some((path) => path.endsWith('.js'))).toBe(true)
  expect(first).toBeLessThan(150)
  expect(whole).toBeLessThan(1500)
})
