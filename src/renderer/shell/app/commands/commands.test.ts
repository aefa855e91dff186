import { expect, test, vi } from 'vitest'
import { openApp, TOP_OUT, WIN_SOKOBAN, type TestApp } from '../../testing/open-app'
import { watchResult } from '../replays/watch'

/** Returns the game's commands that the native menu has been told are enabled. */
const enabled = ({ platform }: TestApp) =>
  platform.reported
    .menu!.commands.filter(({ id, enabled: on }) => on && id.startsWith('game.'))
    .map(({ id }) => id.replace('game.', ''))
    .join(' ')

test('on Home every command is enabled but the game’s', async () => {
  const { commands } = (await openApp()).platform.reported.menu!
  for (const { id, enabled: on, checked } of commands)
    expect([id, on, checked]).toEqual([id, !id.startsWith('game.'), false])
})

test('the commands follow a real-time run from its start screen to its result and its replay', async () => {
  const opened = await openApp({ game: 'blocks' })
  expect(enabled(opened)).toBe('home pause resume modes more')
  opened.play('drop')
  expect(enabled(opened)).toBe('home pause resume restart modes more')
  opened.play(...TOP_OUT)
  expect(enabled(opened)).toBe('home restart modes more')
  await watchResult(opened.app, opened.screen().ending.value!.result)
  expect(enabled(opened)).toBe('home pause resume')
})

test('the commands follow a puzzle’s history', async () => {
  const opened = await openApp({ game: 'sokoban' })
  expect(enabled(opened)).toBe('home pause resume levels modes more hint')
  opened.play('right')
  expect(enabled(opened)).toBe('home pause resume restart levels modes more hint undo')
  opened.app.commands.run('game.undo')
  expect(enabled(opened)).toBe('home pause resume levels modes more hint redo')
  opened.play(...WIN_SOKOBAN)
  expect(enabled(opened)).toBe('home restart levels modes more undo')
})

test('labels and check marks follow the game, the sound and full screen', async () => {
  const { app, platform } = await openApp({ game: 'sokoban' })
  app.commands.run('app.mute')
  platform.push({ type: 'full-screen', on: true })
  const { commands } = platform.reported.menu!
  expect(commands.filter(({ checked }) => checked).map(({ id }) => id)).toEqual([
    'play.sokoban',
    'app.mute',
    'app.fullScreen',
  ])
  expect(commands.map(({ label }) => label)).toEqual(expect.arrayContaining(['Restart Level', 'How to Play Sokoban']))
})

test('Pause never resumes, and Resume counts back in', async () => {
  const { app, screen, play } = await openApp({ game: 'shooter' })
  play()
  const phaseAfter = (id) => (app.commands.run(id), screen().liveRun.phase.value)
  expect(['game.resume', 'game.pause', 'game.pause', 'game.resume'].map(phaseAfter)).toEqual([
    'playing',
    'paused',
    'paused',
    'countdown',
  ])
})

test('Restart asks first in a real-time run, and in a puzzle can be undone', async () => {
  const { app, screen, play } = await openApp({ game: 'blocks' })
  play('drop')
  app.commands.run('game.restart')
  expect([app.screens.dialog.value?.name, screen().liveRun.phase.value]).toEqual(['restart', 'paused'])

  await app.navigator.openRun({ game: 'sokoban' })
  play('right')
  const movesAfter = (id) => (app.commands.run(id), screen().run.values.moves)
  expect(['game.restart', 'game.undo'].map(movesAfter)).toEqual([0, 1])
})

test('Undo goes to a text field before a dialog, and never to the game behind either', async () => {
  const { app, screen, play } = await openApp({ game: 'sokoban' })
  const [field, editor] = [vi.fn(), vi.fn()]
  play('right')
  app.commands.run('app.about')
  expect(app.commands.isEnabled('game.undo')).toBe(false)
  app.hostOf('sokoban').offerHistory({ undo: editor })
  app.commands.run('game.undo')
  app.input.fieldHistory.value = { undo: field }
  app.commands.run('game.undo')
  expect([field.mock.calls.length, editor.mock.calls.length, screen().run.values.moves]).toEqual([1, 1, 1])
})
