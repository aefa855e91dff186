import { readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import type { Mistake } from '#engine/review/review'
import { en, type Refusal } from '#shared/messages/en'
import { inputsOf } from '#shared/stored/input-columns'
import { readReplay, writeReplay } from '#shared/stored/replay'
import { openApp, WIN_SOKOBAN, type TestApp } from '../../testing/open-app'
import type { ReviewScreenState } from '../navigation/screen-state'
import { exerciseOf } from './exercise'
import { openReview } from './open-review'

/** The keeper wanders to and fro before the first push. */
const WANDER = [...Array(3).fill(['down', 'up', 'up', 'down', 'right', 'left']).flat(), ...WIN_SOKOBAN]

async function finishedReview({ app }: TestApp) {
  const screen = app.screens.current.value as ReviewScreenState
  await screen.job.ended
  return { screen, review: screen.job.review.value }
}

async function reviewWandering(opened: TestApp) {
  const { app, play, screen } = opened
  play(...WANDER)
  await openReview(app, { result: screen().ending.value!.result })
  const { screen: shown, review } = await finishedReview(opened)
  return exerciseOf(app, shown, review.mistakes[0] as Mistake)
}

function playLine({ screen }: TestApp, { inputs }: Mistake['better']) {
  for (const { action, args } of inputs) screen().liveRun.inputFor(1)(performance.now(), action, args)
  return screen().attempt!.ended.value?.verdict
}

test('a try at a moment is judged, then takes no input, and leaves no save and no result', async () => {
  const opened = await openApp({ game: 'sokoban' })
  const { app, screen, nextScreen } = opened
  const exercise = await reviewWandering(opened)
  const reviews = await app.loader.reviews()
  await reviews.attempt(exercise)
  expect(playLine(opened, exercise.moment.played)).toBe('same')
  await nextScreen(() => app.commands.run('game.restart'))
  expect(playLine(opened, exercise.moment.better)).toBe('best')
  const { moves } = screen().run.values
  app.commands.run('game.resume')
  app.commands.run('game.undo')
  expect(screen().run.values.moves).toBe(moves)

  expect(await nextScreen(() => app.navigator.goBack())).toBe('review')
  expect(await nextScreen(() => app.navigator.goBack())).toBe('game')
  expect(screen().ending.value?.result.outcome).toBe('won')
  expect([app.profile.records.all.length, app.progress.unfinishedRuns()]).toEqual([1, []])
})

test('a drill outlives a restart, and only the first try of a due day counts, as a miss if hinted', async () => {
  const first = await openApp({ game: 'sokoban' })
  await (await first.app.loader.reviews()).drills.keep(await reviewWandering(first))
  const opened = await first.relaunch()
  const reviews = await opened.app.loader.reviews()
  async function tryInDays(days: number, line: 'played' | 'better', assist?: string) {
    const date = new Date(Date.parse(first.app.daily.today.value) + days * 86_400_000)
    opened.app.daily.today.value = date.toISOString().slice(0, 10)
    await reviews.tryDrill((await reviews.drills.schedule())[0])
    const noted = vi.spyOn(reviews.drills, 'noteTry').mockClear()
    if (assist) opened.screen().liveRun.noteAssist(assist)
    playLine(opened, opened.screen().exercise!.moment[line])
    await noted.mock.results[0].value
    const [{ passes, daysLeft }] = await reviews.drills.schedule()
    return [passes, daysLeft]
  }
  expect(await tryInDays(0, 'better')).toEqual([0, 1])
  expect(await tryInDays(1, 'played')).toEqual([0, 1])
  expect(await tryInDays(1, 'better')).toEqual([0, 1])
  expect(await tryInDays(2, 'better')).toEqual([1, 3])
  expect(await tryInDays(5, 'better', 'slowed')).toEqual([2, 7])
  expect(await tryInDays(12, 'better', 'hinted')).toEqual([0, 1])
  reviews.drills.remove((await reviews.drills.schedule())[0])
  expect(await opened.app.profile.blobs.keys('library/drill')).toEqual([])
})

test('the commonest mistake is named once three runs have been reviewed', async () => {
  const opened = await openApp({ game: 'sokoban' })
  const { app, play } = opened
  const { moment } = await reviewWandering(opened)
  const { habits } = await app.loader.reviews()
  for (let run = 0; run < 2; run++) {
    await app.navigator.openRun({ game: 'sokoban', mode: 'levels', level: 1 })
    play(...WANDER)
  }
  const before = await habits.of('sokoban')
  expect([before.runs, before.commonest, before.unreviewed.length]).toEqual([1, undefined, 2])
  await habits.reviewAll(before.unreviewed, new AbortController().signal, () => {})
  expect(await habits.of('sokoban')).toMatchObject({ commonest: { kind: moment.kind, runs: 3 }, unreviewed: [] })
})

test('a file that is no replay is refused, and one that has been changed fails with the cause', async () => {
  const opened = await openApp()
  const { app } = opened
  await openReview(app, { bytes: new Uint8Array([1, 2, 3]) })
  expect([app.screens.current.value.name, app.notices.shown.value.length]).toEqual(['home', 1])

  const replay = readReplay(readFileSync('fixtures/maze.journey.qreplay')) as Exclude<
    ReturnType<typeof readReplay>,
    string
  >
  await openReview(app, { bytes: writeReplay({ ...replay, log: inputsOf(replay.log), checks: [1] }) })
  const refusal = (await finishedReview(opened)).screen.job.status.value as Refusal
  expect(refusal(en)).toMatch(/no longer plays as it was recorded/)
})
