import { afterEach, expect, test, vi } from 'vitest'
import { TWO_GUESTS } from '#shared/stored/players'
import { press, release } from '../../input/buttons'
import { openApp, TOP_OUT } from '../../testing/open-app'
import { RETRY_HOLD_MS } from './retry'

afterEach(() => void vi.useRealTimers())

async function open(launch) {
  const opened = await openApp({ game: 'blocks', ...launch })
  const { app, screen } = opened
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
  const down = (button, repeat = false) => press(app, { button, repeat, time: performance.now() })
  const up = (button) => release(app, { button, time: performance.now() })
  const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms)
  async function tap(button) {
    down(button)
    up(button)
    await wait()
  }
  /** Plays on until the run is too old to be given up lightly. */
  async function age() {
    opened.play('drop')
    for (let frame = 0; frame < 15; frame++) {
      await wait(400)
      screen().liveRun.session.frame(performance.now())
    }
  }
  /** Tops out, and raises the guard as the result's panel does. */
  function lose() {
    opened.play(...TOP_OUT)
    app.input.resultGuard.raise()
  }
  const phase = () => screen().liveRun.phase.value
  return { ...opened, down, up, wait, tap, age, lose, phase }
}

test.each(['playing', 'paused', 'countdown', 'lost'])(
  'one press leads from %s to a new sprint in play',
  async (from) => {
    const { app, screen, tap, age, lose, phase } = await open({ mode: 'sprint' })
    await age()
    if (from === 'lost') lose()
    if (from === 'paused' || from === 'countdown') await tap('KeyP')
    if (from === 'countdown') await tap('KeyP')
    expect(phase()).toBe(from)
    const { header } = screen().run
    const phases = []
    const stop = app.screens.game.subscribe((shown) => phases.push(shown.liveRun.phase.peek()))
    await tap('KeyR')
    stop()
    expect(phases).toEqual([from, 'playing'])
    expect(screen().run.values).toMatchObject({ pieces: 0, time: 0 })
    expect(screen().run.header.seed).not.toBe(header.seed)
    expect(app.profile.records.all).toHaveLength(from === 'lost' ? 1 : 0)
  },
)

test('a retry keeps the run’s own options, and a daily or a chosen seed comes again', async () => {
  const { app, screen, tap, play } = await open({ mode: 'sprint' })
  const requests = [
    { game: 'blocks', mode: 'sprint', options: { lines: 20 } },
    { game: 'blocks', mode: 'dig', seed: 'oak', options: { rows: 18 } },
    { game: 'blocks', mode: 'custom-rules', options: { previews: 2 } },
    app.daily.request('blocks', '2026-03-04'),
  ]
  for (const request of requests) {
    await app.navigator.openRun(request)
    play('left')
    const { id, seed, ...same } = screen().run.header
    await tap('KeyR')
    expect(screen().run.header).toMatchObject(same)
    expect([screen().run.header.id === id, screen().run.header.seed === seed]).toEqual([false, 'seed' in request])
  }
})

test('a held direction and a key that is pressed while the run is made both count, and key repeat does not', async () => {
  const { screen, play, down, up, wait } = await open({ mode: 'sprint' })
  play()
  down('ArrowLeft')
  down('KeyR')
  down('Space')
  up('Space')
  await wait()
  const { run } = screen()
  expect(run.log.map(({ action }) => action).filter((action) => action !== 'handling')).toEqual(['+left', 'drop'])
  down('KeyR', true)
  await wait()
  expect(screen().run).toBe(run)
})

test('a long mode is retried at a press in its first seconds, and later only by holding the button', async () => {
  const { app, screen, play, tap, down, wait, age, phase } = await open({ mode: 'marathon' })
  play('drop')
  await tap('KeyR')
  expect(screen().run.values.pieces).toBe(0)

  await age()
  const { run } = screen()
  await tap('KeyR')
  expect(app.retry.prompt.value).toEqual({ stage: 'released', button: 'KeyR' })
  await wait(2000)
  expect([screen().run === run, app.retry.prompt.value]).toEqual([true, undefined])

  down('KeyR')
  await tap('ArrowLeft')
  await wait(RETRY_HOLD_MS - 1)
  expect(screen().run).toBe(run)
  await wait(1)
  expect([screen().run === run, phase(), app.profile.records.all]).toEqual([false, 'playing', []])
})

test.each(['the focus is lost', 'the run ends'])('holding Retry does nothing if %s', async (what) => {
  const { app, screen, down, wait, age, lose } = await open({ mode: 'marathon' })
  await age()
  const { run } = screen()
  down('KeyR')
  if (what === 'the run ends') lose()
  else app.navigator.interrupt()
  await wait(2 * RETRY_HOLD_MS)
  expect(screen().run).toBe(run)
})

test('mashing Retry does not dismiss a long run’s result, but one later press does', async () => {
  const { tap, wait, age, lose, phase } = await open({ mode: 'marathon' })
  await age()
  lose()
  for (let round = 0; round < 5; round++) {
    for (const button of ['KeyD', 'KeyR', 'Space']) await tap(button)
    await wait(300)
  }
  expect(phase()).toBe('lost')
  await wait(600)
  await tap('KeyR')
  expect(phase()).toBe('playing')
})

test('a player who has given R to another action keeps it there, and can give Retry another key', async () => {
  const { app, screen, play, tap } = await open({ mode: 'sprint' })
  app.profile.preferences.change({ bindings: { 'blocks.drop': ['KeyR', 'PadSelect'] } })
  play()
  await tap('KeyR')
  expect([screen().run.values.pieces, app.bindings.actionsOf('blocks').retry.buttons]).toEqual([1, []])
  app.bindings.bind('blocks', 'F4', 'retry')
  await tap('F4')
  expect(screen().run.values.pieces).toBe(0)
})

test('neither a run for two nor a game that does not list the action is retried', async () => {
  const { app, screen, play, wait } = await open({})
  vi.useRealTimers()
  for (const request of [{ game: 'blocks', mode: 'versus', players: TWO_GUESTS }, { game: 'shooter' }]) {
    await app.navigator.openRun(request)
    play()
    const { run } = screen()
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    app.retry.press(screen(), 'PadSelect')
    await wait(2 * RETRY_HOLD_MS)
    vi.useRealTimers()
    expect(screen().run).toBe(run)
  }
})

test('a retry starts a puzzle over, and does not forget its hint', async () => {
  const { screen, tap, play } = await open({ mode: 'puzzle' })
  play('drop')
  screen().run.noteAssist('hinted')
  await tap('KeyR')
  expect([screen().run.values.pieces, [...screen().run.assists]]).toEqual([0, ['hinted']])
})
