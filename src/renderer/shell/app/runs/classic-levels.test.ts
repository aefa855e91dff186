// Version 1 of Maze's journey has the released levels, and version 2 has others.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readJournal } from '#shared/stored/run'
import CLASSIC from '../../../games/maze/levels/classic.json' with { type: 'json' }
import { JOURNEY } from '../../../games/maze/levels/journey'
import { nodeAt } from '../../../games/maze/rules/nodes'
import { explore } from '../../../games/maze/rules/search'
import { openApp, type TestApp } from '../../testing/open-app'
import { savedRunName } from '../../widgets/saved-run-name'
import { codeOf } from './codes'

const MODE = { game: 'maze', mode: 'journey' } as const
const RELEASE = 'fixtures/release-1'

function win({ screen, play }: TestApp) {
  const { board, position } = screen().run.state
  play(...explore(board, nodeAt(board, position)).directionsToWin()!)
  return screen().ending.value!.result
}

async function winClassic(opened: TestApp, ...levels: number[]) {
  for (const level of levels) {
    await opened.app.navigator.openRun({ ...MODE, rules: 1, level })
    win(opened)
  }
}

function playing({ screen }: TestApp) {
  const { rules, level, setup } = screen().run.header
  return { rules, level: level!.number, rows: setup.rows }
}
const classic = (level: number) => ({ rules: 1, level, rows: CLASSIC[level - 1].rows })
const journey = (level: number) => ({ rules: 2, level, rows: JOURNEY[level - 1].rows })

test('the journey goes on from the first classic level that is unsolved, and keeps its own records', async () => {
  const before = await openApp()
  await winClassic(before, 1, 2, 4)
  const opened = await before.relaunch({ game: 'maze' })
  expect(playing(opened)).toEqual(journey(3))
  expect([1, 2].map((rules) => opened.app.progress.solvedCount(MODE, rules))).toEqual([3, 0])
  win(opened)
  expect(playing(await opened.relaunch({ game: 'maze' }))).toEqual(journey(4))
})

test('a classic level keeps its stars, and Play again and Next level stay among the classic levels', async () => {
  const opened = await openApp()
  const { app, screen } = opened
  await winClassic(opened, 2)
  const { result } = screen().ending.value!
  expect(screen().levels!.stars!(2, result)).toBe(3)
  await app.navigator.restartRun()
  expect(playing(opened)).toEqual(classic(2))
  win(opened)
  expect(screen().ending.value!.previousBest).toMatchObject({ rules: 1, level: 2 })
  await app.navigator.openNextLevel(screen(), 3)
  expect(playing(opened)).toEqual(classic(3))
})

test('a released save is continued under its name, beside a run of the new level with its number', async () => {
  const saved = readJournal(readFileSync(`${RELEASE}/folder/runs/maze.journey.2.jsonl`, 'utf8')).value!
  const before = await openApp()
  await before.app.navigator.openRun({ ...MODE, level: 2 })
  before.play(explore(before.screen().run.state.board).directionsToWin()![0])
  before.app.navigator.goHome()
  before.app.profile.savedRuns.save({ header: saved.header, log: saved.log, time: saved.time })
  const opened = await before.relaunch({ game: 'maze' })
  expect([playing(opened), opened.screen().run.values.moves]).toEqual([classic(2), 23])
  expect(savedRunName(opened.app.progress.latestRun('maze')!)).toMatch(/Level 2.*Classic|Classic.*Level 2/)
  expect(win(opened)).toMatchObject({ rules: 1, outcome: 'won' })
  await opened.app.navigator.openRun({ ...MODE, level: 2 })
  expect([playing(opened), opened.screen().run.values.moves]).toEqual([journey(2), 1])
})

test('a code opens the set that it was made in', async () => {
  const opened = await openApp()
  const codes = JSON.parse(readFileSync(`${RELEASE}/expected/codes.json`, 'utf8'))
  const { code } = codes.find(({ start }) => start.mode === 'journey')
  await opened.app.navigator.openRun({ ...MODE, level: 64 })
  const newCode = codeOf(MODE, opened.screen().run.header)
  await opened.app.files.openText(code)
  expect([playing(opened), codeOf(MODE, opened.screen().run.header)]).toEqual([classic(1), code])
  await opened.app.files.openText(newCode)
  expect(playing(opened)).toEqual(journey(64))
})
