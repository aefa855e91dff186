import { expect, test } from 'vitest'
import { inputsOf } from '#shared/stored/input-columns'
import { readReplay } from '#shared/stored/replay'
import { openApp, TOP_OUT, WIN_SOKOBAN } from '../../testing/open-app'
import type { ReplayScreenState } from '../navigation/screen-state'
import { replayKey } from '../replays/replay-keys'
import { watchResult } from '../replays/watch'

test('a second person is only a second source: they play the other board, win, and are in the replay', async () => {
  const versus = { game: 'blocks', mode: 'versus' }
  const { app, screen, play, nextScreen, platform } = await openApp()
  app.options.step(versus, 'firstTo', -1)
  await nextScreen(() => platform.push({ type: 'launch', launch: versus }))
  const { run, liveRun } = screen()
  play('drop')
  for (const action of ['left', 'drop', 'drop']) liveRun.controlsOf(2).tap(performance.now(), action)
  expect([1, 2].map((player) => run.valuesOf(player).pieces)).toEqual([1, 2])

  play(...TOP_OUT)
  // A top-out ends the round a millisecond later.
  liveRun.controlsOf(1).tap(performance.now() + 5, 'drop')
  expect([run.outcome, run.winner]).toEqual(['lost', 2])
  const { log } = readReplay((await app.profile.blobs.read(replayKey(screen().ending.value!.result)))!)
  expect(
    inputsOf(log)
      .filter(({ player }) => player === 2)
      .map(({ action }) => action),
  ).toEqual(['+left', '-left', 'drop', 'drop'])
})

test('a pause lets go of each player’s keys', async () => {
  const { screen, play } = await openApp({ game: 'blocks', mode: 'versus' })
  const { run, liveRun } = screen()
  play()
  for (const player of [1, 2]) liveRun.controlsOf(player).press(performance.now(), 'key', 'left')
  liveRun.pause()
  expect(run.log.map(({ player, action }) => `${player} ${action}`)).toEqual([
    '1 +left',
    '2 +left',
    '1 -left',
    '2 -left',
  ])
})

test('a run for one does not hear a second player', async () => {
  const { screen, play } = await openApp({ game: 'blocks' })
  play()
  screen().liveRun.controlsOf(2).tap(performance.now(), 'drop')
  expect(screen().run.log).toEqual([])
})

test('live play stores a solution, and watching the replay does not', async () => {
  const { app, screen, play } = await openApp({ game: 'sokoban' })
  const solutions = () => app.profile.blobs.keys('library/sokoban-solution')
  play(...WIN_SOKOBAN)
  const [kept] = await solutions()
  app.profile.blobs.write(kept, undefined)

  await watchResult(app, screen().ending.value!.result)
  const { replayPlayer, timeline } = app.screens.current.value as ReplayScreenState
  const { run } = replayPlayer.current.value
  timeline.advance(run, timeline.length)
  expect([kept, run.outcome, await solutions()]).toEqual([expect.any(String), 'won', []])
})

test('device settings, preferences and milestones are stored apart, and all come back', async () => {
  const first = await openApp()
  first.app.deviceSettings.change({ musicVolume: 5 })
  first.app.bindings.bind('maze', 'KeyL', 'right')
  first.app.hostOf('shooter').reachMilestone('reached', 3)
  first.app.hostOf('shooter').reachMilestone('reached', 2)
  const { deviceSettings, profile, options } = (await first.relaunch()).app
  expect([deviceSettings, profile.preferences, profile.milestones].map(({ chosen }) => Object.keys(chosen))).toEqual([
    ['musicVolume'],
    ['bindings'],
    ['milestones'],
  ])
  const campaign = { game: 'shooter', mode: 'campaign' } as const
  expect([options.step(campaign, 'firstStage', 1), options.step(campaign, 'firstStage', 1)]).toEqual([true, false])
})
