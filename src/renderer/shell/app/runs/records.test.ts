import { expect, test } from 'vitest'
import { rank } from '#engine/ranking'
import { openApp } from '../../testing/open-app'
import { pruneReplays } from '../replays/prune-replays'
import { replayKey } from '../replays/replay-keys'

const CLASSIC = { game: 'shooter', mode: 'classic' } as const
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
