import { expect, test } from 'vitest'
import { difficultyOf } from '../levels/level'
import { sokoban } from '../rules'
import { readBoard } from '../rules/board'
import { rehearse } from '../rules/lurd'
import { generate } from '.'
import { RECIPES } from './recipes'

test('a seed gives one level, which its solution solves, and each recipe is harder than the last', () => {
  const totals = RECIPES.map((recipe) => {
    const levels = ['a', 'b', 'c'].map((seed) => generate(seed, recipe))
    expect(generate('a', recipe)).toEqual(levels[0])
    expect(new Set(levels.map(({ rows }) => rows.join())).size).toBe(3)
    for (const { rows, solution } of levels)
      expect(rehearse(readBoard(rows), sokoban.start(readBoard(rows)), solution).solves).toBe(true)
    return levels.reduce((sum, level) => sum + difficultyOf(level), 0)
  })
  expect(totals).toEqual(totals.toSorted((a, b) => a - b))
})
