import { describe, expect, test } from 'vitest'
import { fileOfBlob } from '#shared/files'
import { openApp, TOP_OUT, WIN_SOKOBAN } from '../../testing/open-app'
import { takeOver, watchResult } from '../replays/watch'
import { applyOptions } from '../runs/start-options'

describe('a dialog that is opened from Settings', () => {
  test.each([
    ['music', 'general'],
    ['about', 'general'],
    ['medals', 'games'],
    ['pad', 'controls'],
    ['export', 'data'],
  ] as const)('%s goes back to the page %s, and only if it came from there', async (name, page) => {
    const { app, platform } = await openApp()
    app.commands.run('app.settings')
    app.navigator.openDialog(name)
    expect(platform.reported.stepsFromHome).toBe(2)
    app.navigator.goBack()
    expect(app.screens.dialog.value).toEqual({ name: 'settings', page })
    app.navigator.goBack()
    app.navigator.openDialog(name)
    app.navigator.goBack()
    expect([app.screens.dialog.value, platform.reported.stepsFromHome]).toEqual([undefined, 0])
  })

  test.each(['game.resume', 'game.restart', 'game.home'] as const)('closes with Settings on %s', async (command) => {
    const { app, play } = await openApp({ game: 'sokoban' })
    play('up')
    app.commands.run('app.settings')
    app.commands.run('app.music')
    app.commands.run(command)
    expect([app.screens.dialog.value, app.screens.settingsBehind.value]).toEqual([undefined, undefined])
  })
})

describe('opening', () => {
  test('a plain launch shows Home', async () => {
    const { app, platform } = await openApp()
    expect([app.screens.current.value.name, platform.reported.stepsFromHome]).toEqual(['home', 0])
  })

  test.each([
    ['blocks', 'marathon', 'ready'],
    ['sokoban', 'levels', 'playing'],
    ['maze', 'journey', 'playing'],
    ['shooter', 'classic', 'ready'],
  ] as const)('%s opens in %s, %s', async (game, mode, phase) => {
    const { screen } = await openApp({ game })
    expect([screen().mode, screen().liveRun.phase.value]).toEqual([mode, phase])
  })

  test('a puzzle opens at its first unsolved level', async () => {
    const first = await openApp({ game: 'sokoban' })
    first.play(...WIN_SOKOBAN)
    const second = await first.relaunch({ game: 'sokoban' })
    expect(second.screen().run.header.level?.number).toBe(2)
  })

  test('of two requests at once, the later one wins', async () => {
    const { app, screen } = await openApp()
    await Promise.all([app.navigator.openRun({ game: 'shooter' }), app.navigator.openRun({ game: 'maze' })])
    expect(screen().game).toBe('maze')
  })

  test('a seed that came with no game goes to the first run alone', async () => {
    const { app, screen } = await openApp({ seed: 'mine' })
    await app.navigator.openRun({ game: 'blocks' })
    expect(screen().run.header.seed).toBe('mine')
    await app.navigator.openRun({ game: 'shooter' })
    expect(screen().run.header.seed).not.toBe('mine')
  })

  test('new options reach the start screen before the next key can', async () => {
    const { app, screen } = await openApp({ game: 'blocks' })
    app.options.step(screen(), 'startLevel', 1)
    void applyOptions(app)
    await new Promise(setImmediate)
    expect(screen().run.values.level).toBe(2)
  })
})

describe('continuing', () => {
  test('a real-time run comes back paused, in the mode that was last played', async () => {
    const first = await openApp({ game: 'blocks', mode: 'sprint' })
    first.play('drop', 'drop')
    const { screen } = await first.relaunch({ game: 'blocks' })
    expect([screen().mode, screen().liveRun.phase.value, screen().run.values.pieces]).toEqual(['sprint', 'paused', 2])
  })

  test('each mode keeps its own unfinished run', async () => {
    const { app, screen, play } = await openApp({ game: 'blocks' })
    play('drop')
    await app.navigator.openRun({ game: 'blocks', mode: 'zen' })
    play('drop', 'drop')
    await app.navigator.openRun({ game: 'blocks', mode: 'marathon' })
    expect(screen().run.values.pieces).toBe(1)
  })

  test('a chosen seed has a run of its own, and leaves the usual one alone', async () => {
    const first = await openApp({ game: 'blocks' })
    first.play('drop')
    const seeded = await first.relaunch({ game: 'blocks', seed: 'friend' })
    expect(seeded.screen().liveRun.phase.value).toBe('ready')
    seeded.play(...TOP_OUT)
    const usual = await seeded.relaunch({ game: 'blocks' })
    expect(usual.screen().run.header.id).toBe(first.screen().run.header.id)
  })

  test('a takeover sets no record, and neither hides an unfinished run nor writes over it', async () => {
    const { app, screen, play } = await openApp({ game: 'sokoban' })
    play('up')
    const { run } = screen()
    await takeOver(app, 'sokoban', run.header, (header) => run.rewound(-1, header))
    play('up', 'down')
    await app.navigator.openRun({ game: 'sokoban', mode: 'levels' })
    expect([screen().run.header.id, screen().run.values.moves]).toEqual([run.header.id, 1])

    await takeOver(app, 'sokoban', run.header, (header) => run.rewound(-1, header))
    play(...WIN_SOKOBAN)
    expect([screen().run.outcome, app.progress.solvedCount(screen())]).toEqual(['won', 0])
    await app.navigator.playAgain()
    expect(screen().run.header.id).toBe(run.header.id)
  })
})

describe('restarting', () => {
  test('a real-time run is dealt anew, unless its seed was chosen', async () => {
    for (const seed of [undefined, 'mine']) {
      const { app, screen, play } = await openApp({ game: 'blocks', seed })
      play('drop')
      const before = screen().run.header
      await app.navigator.restartRun()
      expect([screen().liveRun.phase.value, screen().run.values.pieces]).toEqual(['ready', 0])
      expect(screen().run.header.seed === before.seed).toBe(seed !== undefined)
    }
  })

  test('playing again skips the start screen, and the result before it is the record', async () => {
    const { app, screen, play } = await openApp({ game: 'blocks' })
    play(...TOP_OUT)
    const { result } = screen().ending.value!
    await app.navigator.playAgain()
    expect([screen().liveRun.phase.value, app.progress.bestInMode(screen())]).toEqual(['playing', result])
  })
})

describe('going back', () => {
  test('leads out of a dialog, into a pause, and then Home', async () => {
    const { app, platform, screen } = await openApp({ game: 'maze' })
    app.commands.run('app.settings')
    expect(platform.reported).toMatchObject({ stepsFromHome: 3, awake: true })
    platform.push({ type: 'back' })
    expect([app.screens.dialog.value, screen().liveRun.phase.value]).toEqual([undefined, 'playing'])
    platform.push({ type: 'back' })
    expect(screen().liveRun.phase.value).toBe('paused')
    platform.push({ type: 'back' })
    expect(app.screens.current.value.name).toBe('home')
    expect(platform.reported).toMatchObject({ stepsFromHome: 0, awake: false })
  })

  test('from a replay leads to the result that it was opened from, without recording it again', async () => {
    const { app, screen, play, nextScreen } = await openApp({ game: 'sokoban' })
    play(...WIN_SOKOBAN)
    const ending = screen().ending.value!
    await watchResult(app, ending.result)
    expect(app.screens.current.value.name).toBe('replay')
    expect(await nextScreen(() => app.navigator.goBack())).toBe('game')
    expect([screen().ending.value, app.profile.records.all]).toEqual([ending, [ending.result]])
  })

  test('a replay that cannot be opened leaves the game as it was, and says why', async () => {
    const { app, screen } = await openApp({ game: 'maze' })
    const before = screen()
    await app.files.open(fileOfBlob('bad.qreplay', new Blob([Uint8Array.of(0x1f, 0x8b, 1, 2)])))
    expect(screen()).toBe(before)
    expect(app.notices.shown.value).toMatchObject([{ kind: 'error', subject: 'file' }])
  })
})
