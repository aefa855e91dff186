import { expect, test, vi } from 'vitest'
import { openApp, type TestApp } from '../../testing/open-app'

// The first level is a straight line: two steps to the right, and then four pushes.
const SOKOBAN = { game: 'sokoban' }
const counts = ({ screen }: TestApp) => [screen().run.values.moves, screen().run.values.pushes]
const keysOf = ({ app }: TestApp, kind: string) => app.profile.blobs.keys(`library/sokoban-${kind}.`)

test('undo and redo go by push, on their own keys or by a preference', async () => {
  const opened = await openApp(SOKOBAN)
  opened.play('right', 'right', 'right', 'up', 'down', 'right', 'down', 'undoPush')
  expect(counts(opened)).toEqual([5, 1])
  opened.play('undoPush')
  expect(counts(opened)).toEqual([2, 0])
  opened.app.hostOf('sokoban').setPreferences({ byPush: 1 })
  opened.play('undo')
  expect(counts(opened)).toEqual([0, 0])
  opened.play('redo', 'redoPush')
  expect(counts(opened)).toEqual([6, 2])
})

test('keys follow a turned view, which is remembered, and the log keeps the level’s own directions', async () => {
  const first = await openApp(SOKOBAN)
  first.play('mirrorView', 'turnView', 'up')
  const second = await first.relaunch(SOKOBAN)
  await vi.waitFor(() => expect(second.screen().liveRun.view.isSideways()).toBe(true))
  second.play('up', 'up')
  expect(second.screen().run.log.map(({ action }) => action)).toEqual(['right', 'right', 'right'])
})

test('reverse play has its own undo, survives a closed window, and joins into an unaided win', async () => {
  const first = await openApp(SOKOBAN)
  first.play('reverse')
  expect(first.screen().liveRun.can('undo')).toBe(false)
  first.play(...Array(7).fill('right'), 'left', 'left', 'undo')
  expect(first.screen().liveRun.can('undo')).toBe(true)
  expect(counts(first)).toEqual([0, 0])

  const second = await first.relaunch(SOKOBAN)
  await vi.waitFor(() => expect(second.screen().liveRun.can('undo')).toBe(true))
  second.play('right', 'left', 'left', 'left')
  await vi.waitFor(() => expect(second.screen().run.outcome).toBe('won'), { timeout: 5000 })
  expect(second.screen().ending.value.result).toMatchObject({ values: { moves: 6, pushes: 4 }, assists: [] })
  expect(await keysOf(second, 'reverse')).toEqual([])
})

test('a run that is pushed onto the reverse line is finished from there', async () => {
  const opened = await openApp(SOKOBAN)
  opened.play('reverse', ...Array(7).fill('right'), 'left', 'left', 'reverse')
  opened.play('right', 'right', 'right', 'right', 'up', 'reverse')
  await vi.waitFor(() => expect(opened.screen().run.outcome).toBe('won'), { timeout: 5000 })
  expect(counts(opened)).toEqual([6, 4])
})
