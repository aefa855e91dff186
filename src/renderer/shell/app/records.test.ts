import { expect, test } from 'vitest'
import { rank } from '#engine/ranking'
import { openApp, TOP_OUT } from '../testing/open-app'
import { dailyRequest } from './daily'
import { pruneReplays } from './prune-replays'
import { replayKey } from './replay-keys'

const CLASSIC = { game: 'shooter', mode: 'classic' } as const
const DAY = '2026-03-01'
const resultOf = (order, score, more) => ({
  ...CLASSIC,
  id: `run${order}-1`,
  rules: 1,
  options: {},
  outcome: 'lost',
  values: { score },
  endedAt: 1,
  order,
  ...more,
})

test.each(['hinted', 'slowed', 'watched'])(
  'a %s result is ranked apart, and never hides an unaided best',
  async (assist) => {
    const { app } = await openApp()
    const [assisted, unaided] = [resultOf(1, 900, { assists: [assist] }), resultOf(2, 100)]
    app.profile.records.add([assisted])
    expect(app.progress.bestInMode(CLASSIC)).toBe(assisted)
    app.profile.records.add([unaided])
    expect(app.progress.bestInMode(CLASSIC)).toBe(unaided)
    expect(rank(app.profile.records.all, { by: 'score', best: 'highest' })).toEqual({
      unaided: [unaided],
      assisted: [assisted],
    })
  },
)

test('pruning keeps the unaided best, the assisted best and the latest by order, whatever their dates', async () => {
  const { profile } = (await openApp()).app
  const results = Array.from({ length: 130 }, (_, order) =>
    resultOf(order, order === 0 ? 1 : 1000 - order, { assists: order === 0 ? [] : ['slowed'], endedAt: 1000 - order }),
  )
  profile.records.add(results)
  for (const result of results) profile.blobs.write(replayKey(result), Uint8Array.of(1))
  await pruneReplays(profile)
  expect(new Set(await profile.blobs.keys())).toEqual(
    new Set([...results.slice(0, 11), ...results.slice(30)].map(replayKey)),
  )
})

test.each(['2026-03-01', '2026-03-02', '2026-03-03'])(
  'a Falling Blocks daily that is lost on %s is not done',
  async (day) => {
    const { app, play, screen } = await openApp()
    await app.navigator.openRun(dailyRequest('blocks', day))
    play(...TOP_OUT, ...TOP_OUT)
    expect([screen().ending.value.result.day, app.daily.daysDone().size]).toEqual([day, 0])
  },
)

test.each([
  ['under the minimum', resultOf(1, 4999, { day: DAY }), false],
  ['at the minimum', resultOf(1, 5000, { day: DAY }), true],
  ['in practice', resultOf(1, 9000, { day: DAY, assists: ['practice'] }), false],
  ['with a win', resultOf(1, 0, { day: DAY, game: 'blocks', mode: 'ultra', outcome: 'won' }), true],
])('a daily that ends %s', async (_how, result, isDone) => {
  const { app } = await openApp()
  app.profile.records.add([result])
  expect(app.daily.daysDone().has(DAY)).toBe(isDone)
})
