// Plane Fight's campaign and practice have other options in version 2 of their rules than in version 1.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { writeCode } from '#shared/challenge-code'
import { en } from '#shared/messages/en'
import { readJournal } from '#shared/stored/run'
import { openApp } from '../../testing/open-app'
import { savedRunName } from '../../widgets/saved-run-name'
import { codeOf, requestOfCode } from './codes'
import { hasAction, hasFixedOptions, tableOf } from './modes'
import { stepOption } from './start-options'

const codeFor = (mode: string, rules: number, options: number[]) =>
  writeCode({ game: 'shooter', mode, rules, level: 0, options, seed: 'oak' })

test.each([
  ['campaign', 1, { difficulty: 2, stage: 5 }, { difficulty: 2 }],
  ['practice', 1, { part: 10, difficulty: 1 }, { part: 10, difficulty: 1 }],
  ['campaign', 2, { difficulty: 2, plane: 1, firstStage: 6 }, { difficulty: 2 }],
  ['practice', 2, { attack: 31, difficulty: 1, plane: 2 }, { attack: 31, difficulty: 1 }],
])('a code of %s under rules %i has that version’s options and table', async (mode, rules, options, ranked) => {
  const { app, screen } = await openApp()
  const code = codeFor(mode, rules, Object.values(options))
  await app.files.openText(code)
  const { header } = screen().run
  expect([header.rules, header.options]).toEqual([rules, options])
  expect(tableOf(screen(), header).options).toEqual(ranked)
  expect(codeOf(screen(), header)).toBe(code)
  expect(hasAction(screen(), rules, 'focus')).toBe(rules === 2)
})

test('an old code cannot hold a value that only the new rules have', async () => {
  const { app } = await openApp()
  const refusal = await requestOfCode(codeFor('practice', 1, [11, 0]), app)
  expect(refusal(en)).toBe(en.files.problems.newer)
})

test.each([
  ['campaign', 'Campaign · Ace', { difficulty: 2 }],
  ['practice', 'Practice · The Coast · Ace', { part: 1, difficulty: 2 }],
])('an old save of %s keeps its name and its record, and restarts under the new rules', async (mode, name, options) => {
  const { app, screen } = await openApp()
  const modeRef = { game: 'shooter', mode } as const
  const saved = readJournal(readFileSync(`fixtures/release-1/folder/runs/shooter.${mode}.jsonl`, 'utf8')).value
  const record = { ...modeRef, id: 'old', rules: 1, options, outcome: 'lost', values: { score: 20 }, endedAt: 1 }
  app.profile.savedRuns.save(saved)
  app.profile.records.add([record])
  app.options.setForMode(modeRef, { difficulty: 2 })
  expect(savedRunName(app.progress.latestInMode(modeRef))).toBe(name)

  await app.navigator.openRun(modeRef)
  expect(app.progress.bestFor(modeRef, screen().run.header)).toBe(record)
  await app.navigator.restartRun()
  expect(screen().run.header.rules).toBe(2)
  expect(app.progress.bestFor(modeRef, screen().run.header)).toBeUndefined()
})

test.each([
  ['shooter', 'campaign'],
  ['shooter', 'practice'],
  ['blocks', 'versus'],
])('the flags that began a seeded run of %s %s under the old rules still continue it', async (game, mode) => {
  const first = await openApp()
  const saved = readJournal(readFileSync(`fixtures/release-1/folder/runs/${game}.${mode}.jsonl`, 'utf8')).value
  const { seed, id } = saved.header
  first.app.profile.savedRuns.save({ ...saved, header: { ...saved.header, seedChosen: true } })

  const { app, screen } = await first.relaunch({ game, mode, seed })
  expect(screen().run.header).toMatchObject({ id, rules: 1 })
  await app.navigator.openRun({ game, mode, seed: 'another' })
  expect(screen().run.header.rules).toBe(2)
})

test('a game can open a run under its old rules, whose options are then fixed', async () => {
  const { app, screen } = await openApp()
  await app.hostOf('shooter').openRun({ mode: 'campaign', rules: 1, options: { stage: 3 }, once: true })
  const { header } = screen().run
  expect([header.rules, header.options, header.setup.stage]).toEqual([1, { difficulty: 0, stage: 3 }, 3])
  expect(hasFixedOptions(screen(), header)).toBe(true)
})

test('changing one option on the start screen keeps those that were for this run alone', async () => {
  const { app, screen } = await openApp()
  await app.hostOf('shooter').openRun({ mode: 'campaign', options: { difficulty: 1, firstStage: 3 }, once: true })
  await stepOption(app, screen(), 'plane', 1)
  expect(screen().run.header.options).toEqual({ difficulty: 1, plane: 1, firstStage: 3 })
})
