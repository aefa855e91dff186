import { expect, test } from 'vitest'
import { newBoard } from '../rules/new-board'
import { MASTER, RETRO } from '../rules/rule-set'
import { cellStyleOf } from './appearance'

test.each([
  ['Retro’s', RETRO.gravity, [0, 1, 2], 3],
  ['Master’s', MASTER.gravity, [0, 1, 99, 100], 2],
])('with %s gravity, the retro palette changes once in each section', (_name, gravity, levels, count) => {
  const board = newBoard('oak', { ...RETRO, gravity })
  expect(new Set(levels.map((level) => cellStyleOf({ ...board, level }, 'classic'))).size).toBe(count)
})
