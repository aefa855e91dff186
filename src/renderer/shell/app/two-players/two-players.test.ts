import { expect, test, vi } from 'vitest'
import { parseLaunch } from '#shared/launch'
import { press, release } from '../../input/buttons'
import { openApp } from '../../testing/open-app'
import { halvesOf } from '../controls/bindings'
import type { ReviewScreenState } from '../navigation/screen-state'
import { exerciseOf } from '../review/exercise'
import { openReview } from '../review/open-review'
import { pressToJoin } from './joining'
import { openForTwo } from './open-for-two'
import { tallyOf } from './tally'

const VERSUS = { game: 'blocks', mode: 'versus' }
const [RED, BLUE] = ['Red pad', 'Blue pad']

function tap(app, button, pad?) {
  press(app, { button, pad, time: performance.now() })
  release(app, { button, pad, time: performance.now() })
}

const join = (app, button, pad?) => pressToJoin(app, 'blocks', { button, pad, time: 0 })
const plugIn = (app, ...names) => app.seats.followPads(names.flatMap((name, index) => (name ? [{ index, name }] : [])))
const heard = ({ log }) =>
  log.filter(({ action }) => !/^(-|handling)/.test(action)).map(({ player, action }) => `${player} ${action}`)

/** Plays until one player has topped out in every round. */
function lose({ run, liveRun }, player) {
  liveRun.session.start(performance.now())
  while (!run.outcome) run.input(run.time + 100, 'drop', [], player)
  liveRun.session.frame(performance.now())
}

test.each([
  [{ game: 'blocks' }, { launch: { game: 'blocks', players: 2 } }],
  [{ mode: 'endless' }, { launch: { game: 'shooter', mode: 'endless', players: 2 } }],
  [{ game: 'sokoban' }, { problem: { option: 'game', value: 'sokoban', valid: ['blocks', 'maze', 'shooter'] } }],
  [{ game: 'blocks', mode: 'zen' }, { problem: { option: 'mode', value: 'zen', valid: ['versus'] } }],
  [{ players: '3' }, { problem: { option: 'players', value: '3', valid: ['1', '2'] } }],
])('a launch for two with %o gives %o', (options, expected) => {
  expect(parseLaunch({ players: '2', ...options })).toEqual(expected)
})

test('without joining, each half of the keyboard has its player, and can be rebound but never clash', async () => {
  const { app, screen, play } = await openApp({ game: 'blocks', players: 2 })
  expect([screen().mode, screen().liveRun.phase.value]).toEqual(['versus', 'ready'])
  play()
  for (const key of ['KeyW', 'ArrowUp', 'KeyA', 'Slash']) tap(app, key)
  app.bindings.bind(halvesOf('blocks'), 'KeyA', 'hold.2')
  tap(app, 'KeyA')
  expect(heard(screen().run)).toEqual(['1 drop', '2 drop', '1 +left', '2 +cw', '2 +hold'])
  expect(app.bindings.actionsOf('blocks').left.buttons).toContain('KeyA')
})

test('beside a pad, the other player has the whole keyboard and their own keys', async () => {
  const { app, screen, play } = await openApp()
  plugIn(app, RED)
  expect([join(app, 'PadA', 0), join(app, 'KeyW'), join(app, 'Enter')]).toEqual([true, true, false])
  await openForTwo(app, VERSUS)
  play()
  tap(app, 'PadLeft', 0)
  for (const key of ['Space', 'KeyW']) tap(app, key)
  expect(heard(screen().run)).toEqual(['1 +left', '2 drop', '2 +cw'])
})

test('two pads that hold the same button are two players, and one pad that shows as two is one', async () => {
  const { app, screen, play } = await openApp(VERSUS)
  plugIn(app, RED, RED)
  const pressBoth = () => {
    for (const send of [press, release])
      for (const pad of [0, 1]) send(app, { button: 'PadUp', pad, time: performance.now() })
  }
  play()
  pressBoth()
  expect(heard(screen().run)).toEqual(['1 drop'])

  for (const pad of [1, 0]) join(app, 'PadA', pad)
  await openForTwo(app, VERSUS)
  play()
  pressBoth()
  expect(heard(screen().run)).toEqual(['2 drop', '1 drop'])
})

test.each([
  ['two models in each other’s slots', [RED, BLUE], [BLUE, RED], [2, 1]],
  ['one model, the second alone', [RED, RED], [undefined, RED], [undefined, 2]],
  ['one model in a new slot', [RED, BLUE], [undefined, undefined, BLUE], [undefined, undefined, 2]],
  ['a stranger', [RED, BLUE], ['Green pad'], [undefined]],
])('pads that return as %s get their own players', async (_name, before, after, players) => {
  const { app } = await openApp()
  plugIn(app, ...before)
  for (const pad of [0, 1]) join(app, 'PadA', pad)
  plugIn(app)
  plugIn(app, ...after)
  expect(after.map((_pad, index) => app.seats.playerWithPad(index))).toEqual(players)
})

test('a spare pad plays no part until another is lost, and then replaces it', async () => {
  const { app } = await openApp()
  plugIn(app, RED, RED, BLUE)
  for (const pad of [0, 1]) join(app, 'PadA', pad)
  expect(app.seats.claim(2)).toBeUndefined()
  plugIn(app, RED, undefined, BLUE)
  expect(app.seats.claim(2)).toBe(2)
})

test('a run for two is continued after a relaunch, and leaves the same mode’s run for one alone', async () => {
  const first = await openApp(VERSUS)
  first.play('drop')
  await first.nextScreen(() => first.platform.push({ type: 'launch', launch: { ...VERSUS, players: 2 } }))
  first.play('drop', 'drop')
  const pieces = async (launch) => {
    const { run } = (await first.relaunch(launch)).screen()
    return [run.header.players?.length, heard(run).length]
  }
  expect(await pieces({ ...VERSUS, players: 2 })).toEqual([2, 2])
  expect(await pieces(VERSUS)).toEqual([undefined, 1])
  expect(await pieces({ game: 'blocks' })).toEqual([2, 2])
})

test('a match is kept by both profiles, apart from solo records, and counts in their tally on either side', async () => {
  const { app, screen } = await openApp()
  await app.navigator.openRun({ ...VERSUS, options: { firstTo: 1 } })
  lose(screen(), 1)
  await vi.waitFor(() => expect(screen().ending.value).toBeDefined())
  const [own, other] = [app.profiles.activeId, app.profiles.create({ name: 'Bo' })]
  const match = async (ids, loser) => {
    await app.navigator.openRun({ ...VERSUS, players: ids.map((profile) => ({ profile })) })
    lose(screen(), loser)
    await vi.waitFor(() => expect(screen().ending.value).toBeDefined())
  }
  await match([own, other], 1)
  await match([other, own], 2)
  await match([own, other], 2)
  await match([own, undefined], 2)

  const pair = [{ profile: own }, { profile: other }]
  const tallies = [app.profile, await app.profiles.open(other)].map(({ records }) => [
    records.of(VERSUS).length,
    tallyOf(records.of({ ...VERSUS, players: pair }), pair),
  ])
  expect(tallies).toEqual([
    [1, [1, 2]],
    [0, [1, 2]],
  ])
})

test('each player has their own profile’s handling', async () => {
  const { app, screen, play } = await openApp()
  const id = app.profiles.create({ name: 'Bo' })
  const other = await app.profiles.open(id)
  other.preferences.change({ options: { 'blocks.custom': 1, 'blocks.das': 77 } })
  await app.navigator.openRun({ ...VERSUS, players: [{}, { profile: id }] })
  play()
  const handling = screen().run.log.filter(({ action }) => action === 'handling')
  expect(handling.map(({ player, args }) => [player, ...args.slice(0, 2)])).toEqual([[2, 1, 77]])
})

test('a phone says that it is too small, however a run for two is asked for', async () => {
  const { app, platform, nextScreen } = await openApp({ game: 'maze' })
  app.system.isPhone.value = true
  expect(await nextScreen(() => platform.push({ type: 'launch', launch: { game: 'maze', players: 2 } }))).toBe('home')
  await openForTwo(app, VERSUS)
  expect(app.screens.dialog.value).toBeUndefined()
  expect(app.notices.shown.value.map(({ subject }) => subject)).toEqual(['two players'])
})

test('two who sit the other way round keep their own handicaps, their run and their own devices', async () => {
  const { app, screen, play } = await openApp()
  const [ann, bo] = [{ profile: app.profiles.activeId }, { profile: app.profiles.create({ name: 'Bo' }) }]
  app.options.setForMode({ ...VERSUS, players: [ann, bo] }, { 'startRows.2': 2 })
  expect(app.options.ofMode({ ...VERSUS, players: [bo, ann] })).toMatchObject({ 'startRows.1': 2, 'startRows.2': 0 })
  await app.navigator.openRun({ ...VERSUS, players: [ann, bo] })
  play('drop')
  app.navigator.goHome()

  app.seats.reset()
  plugIn(app, RED)
  join(app, 'PadA', 0)
  join(app, 'PadRight', 0)
  join(app, 'KeyW')
  expect(app.seats.players).toEqual([bo, ann])
  await openForTwo(app, VERSUS)
  expect([heard(screen().run), screen().players, app.seats.playerWithPad(0)]).toEqual([['1 drop'], [ann, bo], 2])
})

test('after a restart, a pad’s press in a continued run asks both to join, and leads back to that run', async () => {
  const first = await openApp({ ...VERSUS, players: 2 })
  first.play('drop')
  const { app, screen } = await first.relaunch({ game: 'blocks' })
  const continued = screen()
  plugIn(app, RED)
  tap(app, 'PadStart', 0)
  expect(app.screens.dialog.value?.name).toBe('join')
  join(app, 'KeyW')
  join(app, 'PadA', 0)
  await openForTwo(app, VERSUS)
  expect([screen() === continued, app.screens.dialog.value, app.seats.playerWithPad(0)]).toEqual([true, undefined, 2])
})

test('a pad starts a try at a moment of a run for two, with nobody asked to join', async () => {
  const first = await openApp({ ...VERSUS, players: 2, seed: 'review' })
  const { run } = first.screen()
  for (let piece = 0; piece < 6; piece++) run.input(run.time + 1000, 'drop', [], 1)
  const { app, screen } = await first.relaunch()
  await openReview(app, { unfinished: run })
  const reviewed = app.screens.current.value as ReviewScreenState
  await reviewed.job.ended
  const mistake = reviewed.job.review.value.mistakes[0]
  await (await app.loader.reviews()).attempt(exerciseOf(app, reviewed, mistake))
  plugIn(app, RED)
  tap(app, 'PadStart', 0)
  expect([app.screens.dialog.value, screen().liveRun.phase.value]).toEqual([undefined, 'countdown'])
  expect(app.seats.playerWithPad(0)).toBe(1)
})

test('a pad that leaves its seat and plays on does not take the whole keyboard from the other player', async () => {
  const { app } = await openApp()
  plugIn(app, RED)
  for (const [button, pad] of [['PadA', 0], ['ArrowUp'], ['PadB', 0]]) join(app, button, pad)
  expect([app.seats.claim(0), app.seats.hasWholeKeyboard(2)]).toEqual([1, true])
})

test('a pad that shows as two takes one seat, and the keys can take the seat of a pad that is lost', async () => {
  const { app } = await openApp()
  plugIn(app, RED, RED, BLUE)
  for (const pad of [0, 1]) {
    app.input.held.add({ button: 'PadA', pad, time: 0 })
    join(app, 'PadA', pad)
  }
  join(app, 'PadX', 2)
  expect([0, 1, 2].map((pad) => app.seats.playerWithPad(pad))).toEqual([1, undefined, 2])
  plugIn(app, RED, RED)
  expect(app.seats.haveBothJoined).toBe(false)
  join(app, 'ArrowUp')
  expect([app.seats.haveBothJoined, app.seats.hasWholeKeyboard(2)]).toEqual([true, true])
})

test('a profile has one name on either side, and never both seats', async () => {
  const { app } = await openApp()
  join(app, 'ArrowUp')
  expect([1, 2].map((player) => app.seats.nameOf(app.seats.players, player))).toEqual(['Guest', 'Player 1'])
})
