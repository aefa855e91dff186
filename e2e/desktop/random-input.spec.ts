// `npm test` tries a few hundred inputs. A long run is `INPUTS=10000 SEED=any npm test -- random-input`.
// A seed fixes the draws, but not the app's own seeds or its timing, so a failure lists the inputs that led to it.
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { sendRandomInput } from '../support/random-input/choose'
import { Devices } from '../support/random-input/devices'
import { expectNotStuck } from '../support/random-input/not-stuck'
import { arrivalsOf, tabulate, watchPlaces } from '../support/random-input/places'
import { followRoute, routeNames } from '../support/random-input/routes'
import { expect, test } from '../support/test'

const INPUTS = Number(process.env.INPUTS ?? 500)
const SEED = process.env.SEED ?? 'monkey'
const CHECK_EVERY = 1000
const ROUTE_EVERY = 400
/** An app that takes this long over one input has hung. */
const INPUT_TIMEOUT_MS = 90_000
/** A run of this many inputs must reach all of the places below. */
const LONG_RUN = 10_000
const PLACES = [
  ...['home', 'game', 'replay', 'review'].map((screen) => `screen: ${screen}`),
  ...['ready', 'countdown', 'playing', 'paused', 'won', 'lost'].map((phase) => `phase: ${phase}`),
  ...['editing', 'library', 'profiles', 'join'].map((dialog) => `dialog: ${dialog}`),
  'for two: playing',
]

/** Returns what the app has logged since this was last called. */
function takeLog(folder: string) {
  const log = join(folder, 'errors.log')
  if (!existsSync(log)) return ''
  const text = readFileSync(log, 'utf8')
  rmSync(log)
  return text
}

async function withinTime(work: Promise<void>) {
  let timer: NodeJS.Timeout | undefined
  const hung = new Promise(
    (_, reject) => (timer = setTimeout(reject, INPUT_TIMEOUT_MS, new Error('The app has hung.'))),
  )
  await Promise.race([work, hung]).finally(() => clearTimeout(timer))
}

// Without a GPU, most of the time would go on pixels.
test.use({ reduceMotion: true, density: 0.25 })

test(`${INPUTS} random inputs bring no error and no stuck screen`, async ({ desktop, folder }, info) => {
  test.setTimeout(60_000 + 400 * INPUTS)
  const arcade = await desktop()
  const devices = await Devices.connect(arcade, info.outputPath('files'), SEED)
  await watchPlaces(arcade.page)
  await devices.resize()

  const started = Date.now()
  const routes = routeNames(devices.random)
  let checkAt = CHECK_EVERY
  let routeAt = ROUTE_EVERY / 2
  try {
    while (devices.total < INPUTS) {
      const isRouteDue = devices.total >= routeAt
      if (isRouteDue) routeAt += ROUTE_EVERY
      await withinTime(isRouteDue ? followRoute(devices, routes.next().value) : sendRandomInput(devices))
      const logged = takeLog(folder)
      if (logged) expect.soft(logged, `the error log after\n${devices.trail.join('\n')}`).toBe('')
      if (logged) console.log(logged)
      if (devices.total < Math.min(checkAt, INPUTS)) continue
      await expectNotStuck(arcade)
      checkAt += CHECK_EVERY
      if (INPUTS > CHECK_EVERY) console.log(`${devices.total} inputs in ${Math.round((Date.now() - started) / 1000)} s`)
    }
  } catch (error) {
    console.log(`The last inputs were:\n${devices.trail.join('\n')}`)
    await arcade.page.screenshot({ path: info.outputPath('failure.png'), timeout: 10_000 }).catch(() => {})
    throw error
  }

  const arrivals = await arrivalsOf(arcade.page)
  console.log(`Seed ${SEED} sent ${devices.total} inputs.\n${tabulate({ ...devices.counts, ...arrivals })}`)
  expect(takeLog(folder)).toBe('')
  expect(Object.keys(arrivals).length).toBeGreaterThan(5)
  if (INPUTS >= LONG_RUN) expect(Object.keys(arrivals)).toEqual(expect.arrayContaining(PLACES))
})
