import { afterEach, expect, test, vi } from 'vitest'
import { openApp, TOP_OUT, WIN_SOKOBAN } from '../../testing/open-app'
import { savedRunName } from '../../widgets/saved-run-name'
import { codeOf } from '../runs/codes'

// The workers that these tests meet are the maze maker and the setter of daily targets.
vi.mock('#engine/worker', async () => {
  const { customMaze } = await import('../../../games/maze/maker/custom-maze')
  const { setTargets } = await import('../../../games/set-targets')
  return {
    LazyWorker: class {
      ask = async (question) => question(Object.assign(setTargets, { customMaze }))
      stop() {}
    },
  }
})

afterEach(() => void vi.useRealTimers())
vi.mock('../daily/daily-targets', () => ({ targetsFor: async () => ({ by: 'moves', bronze: 9, silver: 6, gold: 3 }) }))

const namesIn = ({ progress }) => progress.unfinishedRuns().map(savedRunName)

test.each([
  ['another level', (app) => app.navigator.openRun({ game: 'maze', level: 5 })],
  ['another mode', (app) => app.navigator.openRun({ game: 'maze', mode: 'custom' })],
  ['a daily challenge', (app) => app.navigator.openRun(app.daily.request('maze', '2026-03-01'))],
  ['a code', (app) => app.files.openText(codeOf({ game: 'maze', mode: 'custom' }, { rules: 1, seed: 'friend' }))],
])('opening %s does not take the place of the run that was played', async (_what, open) => {
  const first = await openApp({ game: 'maze' })
  first.play('right')
  await open(first.app)
  expect(first.screen().run.log).toEqual([])
  const { app, screen } = await first.relaunch({ game: 'maze' })
  expect([screen().run.values.moves, namesIn(app)]).toEqual([1, ['Level 1']])
})

test('looking at an older run does not make it the latest, but playing it does', async () => {
  const { app, play, screen } = await openApp({ game: 'blocks' })
  play('drop')
  await app.navigator.openRun({ game: 'blocks', mode: 'sprint' })
  play('drop')
  await app.navigator.continueRun('blocks', 'blocks.marathon')
  app.navigator.goHome()
  expect(namesIn(app)).toEqual(['Sprint', 'Marathon'])
  await app.navigator.continueRun('blocks', 'blocks.marathon')
  screen().run.input(screen().run.time, 'drop')
  screen().liveRun.session.resume(performance.now())
  app.navigator.interrupt()
  expect(namesIn(app)).toEqual(['Marathon', 'Sprint'])
})

test('a run that was taken over in the mode Practice is not called practice twice', () => {
  const header = { seed: 'mine', slot: 'practice', rules: 2, options: {} }
  expect(savedRunName({ game: 'shooter', mode: 'practice', header })).toMatch(/^Practice.* · unranked$/)
})

test('the level after a win is the one to continue, even before its first move', async () => {
  const first = await openApp({ game: 'sokoban' })
  await first.app.navigator.openRun({ game: 'sokoban', level: 9 })
  first.play('up', 'down', 'left', 'right')
  await first.app.navigator.openRun({ game: 'sokoban', level: 1 })
  first.play(...WIN_SOKOBAN)
  await first.app.navigator.openNextLevel(first.screen(), 2)
  expect(namesIn((await first.relaunch()).app)).toEqual(['Level 2', 'Level 9'])
})

test('a generated puzzle that was only opened comes back when its mode is opened', async () => {
  const first = await openApp({ game: 'maze', mode: 'custom' })
  const { app, screen } = await first.relaunch({ game: 'maze', mode: 'custom' })
  expect([screen().run.header.id, namesIn(app)]).toEqual([first.screen().run.header.id, []])
})

test('the later run and result win, though the clock has been set back', async () => {
  const first = await openApp({ game: 'blocks' })
  first.play(...TOP_OUT)
  await first.app.navigator.openRun({ game: 'blocks', mode: 'sprint' })
  first.play('drop')
  const second = await first.relaunch({ game: 'blocks', mode: 'marathon' })
  vi.setSystemTime('2001-01-01')
  second.play(...TOP_OUT)
  await second.app.navigator.openRun({ game: 'blocks', mode: 'zen' })
  second.play('drop')
  const { app } = await second.relaunch()
  const [earlier, later] = app.profile.records.all
  expect(namesIn(app)).toEqual([expect.stringContaining('Zen'), 'Sprint'])
  expect([later.endedAt < earlier.endedAt, later.order > earlier.order]).toEqual([true, true])
})

test('a discarded run is gone for good, even if it was on screen', async () => {
  const first = await openApp({ game: 'sokoban' })
  first.play('up')
  first.app.navigator.openDialog('unfinished')
  first.app.navigator.discardRun(first.app.progress.latestRun('sokoban').key)
  expect([first.app.screens.current.value.name, first.app.screens.dialog.value.name]).toEqual(['home', 'unfinished'])
  expect(namesIn((await first.relaunch()).app)).toEqual([])
})

test.each([
  [{ level: { number: 12, id: 'a', set: 'b', setTitle: 'Rooms' } }, 'Rooms · Level 12'],
  [{ day: '2026-03-01', seedChosen: true }, expect.stringMatching(/^Daily, .*2026 · Marathon$/)],
  [{ seedChosen: true }, 'Marathon · seed mine'],
  [{ seedChosen: true, slot: 'code-1' }, 'Marathon · Challenge code'],
  [{ seedChosen: true, slot: 'race' }, 'Marathon · race'],
  [{ slot: 'practice', copy: 'copy-1' }, 'Marathon · practice · copy'],
])('a run with %j is named for what it is', (header, name) => {
  expect(savedRunName({ game: 'blocks', mode: 'marathon', header: { seed: 'mine', ...header } })).toEqual(name)
})

test('the level after a win is the one to continue, if it has moves in it too', async () => {
  const { app, play, screen } = await openApp()
  for (const level of [2, 9, 1]) {
    await app.navigator.openRun({ game: 'sokoban', level })
    play(...(level === 1 ? WIN_SOKOBAN : ['up', 'down', 'left', 'right']))
  }
  await app.navigator.openNextLevel(screen(), 2)
  expect(namesIn(app)).toEqual(['Level 2', 'Level 9'])
})

test('a page that keeps crashing on a level that was only opened sets no other run aside', async () => {
  const { app, play, platform } = await openApp({ game: 'maze' })
  play('right')
  app.navigator.goHome()
  platform.push({ type: 'recovered', run: 'maze.journey.5', repeated: true })
  expect(namesIn(app)).toEqual(['Level 1'])
})
