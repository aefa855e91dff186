import * as v from 'valibot'
import { expect, test } from 'vitest'
import { puzzleRules } from '../rules/puzzle'
import { newRun } from '../testing/runs'
import { restoreForAttempt } from './attempt-run'

/** This puzzle only counts its steps. */
const rules = puzzleRules({
  setup: v.object({}),
  board: () => ({}),
  start: () => ({ moves: 0 }),
  plan: () => 1,
  play: (position) => (position.moves += 1),
  takeBack: (position) => (position.moves -= 1),
  isSolved: () => false,
  values: (_board, { moves }) => ({ moves }),
  digest: ({ moves }) => moves,
})

test('a try can undo its own moves, but none from before its moment', () => {
  const played = newRun(rules, {})
  for (const action of ['up', 'undo', 'up', 'up']) played.input(0, action)
  const run = restoreForAttempt(rules, { header: played.header, log: played.log, time: 0 })
  const undo = () => [run.rules.can(run.state, 'undo'), run.input(0, 'undo'), run.values.moves]
  expect(undo()).toEqual([false, false, 2])

  for (const action of ['up', 'up']) run.input(0, action)
  expect(undo()).toEqual([true, true, 3])
  run.input(0, 'seek', [0])
  expect(run.rules.history(run.state)).toEqual({ start: 2, at: 2, length: 4 })
})
