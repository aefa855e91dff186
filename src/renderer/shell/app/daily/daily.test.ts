import { expect, test } from 'vitest'
import { openApp, TOP_OUT } from '../../testing/open-app'
import { resultLine } from '../../widgets/daily/labels'

const DAY = '2026-03-01'
const BY_SCORE = { id: 'no-bombs', targets: { by: 'score', bronze: 100, silver: 200, gold: 300 } }
const BY_TIME = { id: 'no-hold', targets: { by: 'time', bronze: 9000, silver: 6000, gold: 3000 } }

const resultOf = (more) => ({
  id: `run-${JSON.stringify(more).length}`,
  game: 'shooter',
  mode: 'classic',
  rules: 1,
  options: {},
  day: DAY,
  outcome: 'lost',
  endedAt: 1,
  ...more,
})
const scored = (score, more) => resultOf({ mode: 'endless', twist: BY_SCORE, values: { score }, ...more })
const timed = (time, outcome) =>
  resultOf({ game: 'blocks', mode: 'custom-rules', twist: BY_TIME, values: { time }, outcome })

test.each([
  ['a score under bronze', undefined, scored(99)],
  ['a score at bronze', 'bronze', scored(100)],
  ['a score just under gold', 'silver', scored(299)],
  ['a score at gold', 'gold', scored(300)],
  ['a slowed score at gold', 'bronze', scored(300, { assists: ['slowed'] })],
  ['a takeover', undefined, scored(300, { assists: ['practice'] })],
  ['a win at the silver time', 'silver', timed(6000, 'won')],
  ['a win that is too slow', undefined, timed(9001, 'won')],
  ['a quick loss', undefined, timed(100, 'lost')],
  ['the first release’s daily under its minimum', undefined, resultOf({ values: { score: 4999 } })],
  ['the first release’s daily at its minimum', 'done', resultOf({ values: { score: 5000 } })],
  ['the first release’s daily taken over', undefined, resultOf({ values: { score: 9000 }, assists: ['practice'] })],
  ['the first release’s daily won', 'done', resultOf({ game: 'blocks', mode: 'ultra', outcome: 'won', values: {} })],
])('%s earns %s', async (_how, mark, result) => {
  const { app } = await openApp()
  app.profile.records.add([result])
  expect(app.daily.earned(result.game, DAY)?.mark).toBe(mark)
})

test('a day shows its best result, which can be written as one line', async () => {
  const { app } = await openApp()
  app.profile.records.add([210, 290, 150].map((score) => scored(score, { id: `run-${score}` })))
  const { mark, result } = app.daily.earned('shooter', DAY)
  expect(resultLine('shooter', result, mark)).toBe(
    'Quarterless · Mar 1, 2026 · Plane Fight · No Bombs · Silver · Score 290',
  )
})

test('a day that was played in the first release keeps its challenge, and the next has a twist', async () => {
  const { app } = await openApp()
  app.profile.records.add([resultOf({ values: { score: 1 } })])
  const kept = { game: 'shooter', mode: 'classic', options: {}, seed: `daily ${DAY}`, day: DAY }
  expect(app.daily.request('shooter', DAY)).toEqual(kept)
  expect(app.daily.request('shooter', '2026-03-02').twist).toBeDefined()
})

test('a day keeps the twist and the targets that it was played with', async () => {
  const { app, screen } = await openApp()
  app.profile.records.add([scored(1)])
  await app.navigator.openRun(app.daily.request('shooter', DAY))
  expect(screen().run.header.twist).toEqual(BY_SCORE)
  expect(screen().run.values.bombs).toBe(0)
})

test('a daily gets its targets from the bot, hands them to its result, and earns nothing by a top-out', async () => {
  const { app, play, screen } = await openApp()
  await app.navigator.openRun(app.daily.request('blocks', DAY))
  const { twist } = screen().run.header
  play(...TOP_OUT, ...TOP_OUT)
  expect(twist.targets.gold).toBeGreaterThan(0)
  expect(screen().ending.value.result).toMatchObject({ day: DAY, twist, outcome: 'lost' })
  expect(app.daily.earned('blocks', DAY)).toBeUndefined()
})
