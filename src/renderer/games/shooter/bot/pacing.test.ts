import { expect, test } from 'vitest'
import { Pacing } from './pacing'

test('a gap is timed from the first sample, in a stage that begins late in a run', () => {
  const pacing = new Pacing()
  for (const time of [200_000, 200_050, 200_100])
    pacing.sample({ acts: [{ type: 'waves' }], boss: null, bullets: [], enemies: [], time })
  expect([pacing.longestGap, pacing.busyShare]).toEqual([100, 0])
})
