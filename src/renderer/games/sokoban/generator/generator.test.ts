import { expect, test } from 'vitest'
import { difficultyOf } from '../levels/level'
import { sokoban } from '../rules'
import { readBoard } from '../rules/board'
import { simulateMoves } from '../rules/lurd'
import { generate } from '.'
import { ENDLESS_PARAMS } from './params'

test('a seed gives one level, which its solution solves, and each difficulty is harder than the last', () => {
  const totals = ENDLESS_PARAMS.map((params) => {
    const levels = ['a', 'b', 'c'].map((seed) => generate(seed, params))
    expect(generate('a', params)).toEqual(levels[0])
    expect(new Set(levels.map(({ rows }) => rows.join())).size).toBe(3)
    for (const { rows, solution } of levels)
      expect(simulateMoves(readBoard(rows), sokoban.start(readBoard(rows)), solution).solves).toBe(true)
    return levels.reduce((sum, level) => sum + difficultyOf(level), 0)
  })
  expect(totals).toEqual(totals.toSorted((a, b) => a - b))
})
