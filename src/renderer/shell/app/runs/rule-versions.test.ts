// No mode has a second version yet, so these tests release one: the same game with every score doubled.
import { afterEach, expect, test } from 'vitest'
import { gameOf } from '../../../games'
import { openApp, TOP_OUT } from '../../testing/open-app'
import type { ReplayScreenState } from '../navigation/screen-state'
import { watchResult } from '../replays/watch'
import { codeOf } from './codes'

const SPRINT = { game: 'blocks', mode: 'sprint' } as const
const ULTRA = { game: 'blocks', mode: 'ultra' } as const
const blocks = gameOf('blocks')
const gameModule = await blocks.load()
const { rulesFor } = gameModule

function releaseVersion2(mode: string) {
  const first = rulesFor(mode, 1)!
  const second = { ...first, values: (state, player) => ({ score: 2 * first.values(state, player).score }) }
  blocks.modes[mode].rulesVersion = 2
  gameModule.rulesFor = (asked, version) => (asked === mode && version === 2 ? second : rulesFor(asked, version))
  return { first, second }
}

function withdrawVersion2() {
  for (const mode of Object.values(blocks.modes)) delete mode.rulesVersion
  gameModule.rulesFor = rulesFor
}

afterEach(withdrawVersion2)

test('an unfinished run goes on under its own rules, and a new run gets the newest', async () => {
  const before = await openApp(SPRINT)
  before.play('drop')
  const { first, second } = releaseVersion2('sprint')
  const { app, screen } = await before.relaunch(SPRINT)
  expect(screen().run.rules).toBe(first)
  await app.navigator.restartRun()
  expect(screen().run.rules).toBe(second)
  expect(screen().run.header.rules).toBe(2)
})

test('an old result keeps its replay, and is not ranked with the new rules', async () => {
  const { app, screen, play } = await openApp(ULTRA)
  play(...TOP_OUT)
  const { result } = screen().ending.value!
  const { first } = releaseVersion2('ultra')
  await app.navigator.restartRun()
  play(...TOP_OUT)
  expect(screen().ending.value).toMatchObject({ result: { rules: 2 }, previousBest: undefined })
  await watchResult(app, result)
  expect((app.screens.current.value as ReplayScreenState).timeline.rules).toBe(first)
})

test('a code opens the version that it was made under', async () => {
  const { app, screen } = await openApp(SPRINT)
  const old = codeOf(SPRINT, screen().run.header)
  releaseVersion2('sprint')
  await app.navigator.restartRun()
  const current = codeOf(SPRINT, screen().run.header)
  const versionOf = async (code: string) => (await app.files.openText(code), screen().run.header.rules)
  expect([await versionOf(old), await versionOf(current)]).toEqual([1, 2])
})

test('a release without a version refuses its codes, and leaves its saved runs untouched', async () => {
  releaseVersion2('sprint')
  const later = await openApp(SPRINT)
  later.play('drop')
  const { header } = later.screen().run
  withdrawVersion2()
  const { app, platform, screen, play } = await later.relaunch(SPRINT)
  play('drop')
  await app.files.openText(codeOf(SPRINT, header))
  platform.push({ type: 'closing' })
  await app.saveNow()
  expect(app.notices.shown.value.map(({ subject }) => subject)).toEqual(['newer run', 'file'])
  expect(screen().run.header.rules).toBe(1)
  expect((await platform.storage.readRun('blocks.sprint'))[0]).toContain(header.id)
})
