import { expect, test } from 'vitest'
import { LEVELS } from '../../levels'
import { sokoban } from '../../rules'
import { readBoard } from '../../rules/board'
import { simulateMoves } from '../../rules/lurd'
import { purposeOf } from './hint-purpose'

/** Returns the purpose of each run of pushes in a solution, with whether its box ever moves again. */
function runsOf(rows: readonly string[], solution: string) {
  const board = readBoard(rows)
  const position = sokoban.start(board)
  const { steps, solves } = simulateMoves(board, position, solution)
  expect(solves).toBe(true)
  const pushes = steps.filter(({ push }) => push)
  return pushes.flatMap((step, at) => {
    position.keeper = step.from
    const found = pushes[at - 1]?.push.to === step.to ? undefined : purposeOf(board, position, pushes.slice(at))
    sokoban.play(position, step)
    const next = pushes.findIndex((other, index) => index > at && other.to !== pushes[index - 1].push.to)
    const movesAgain = next !== -1 && pushes.slice(next).some(({ to }) => to === found?.end)
    return found ? [{ ...found, movesAgain }] : []
  })
}

test.each([
  [5, ['otherGoal', 'finish']],
  [6, ['homeFirst', 'finish']],
  [12, ['clearsKeeper', 'homeFirst', 'finish']],
])('the teaching level at %i is explained by its idea', (index, purposes) => {
  expect(runsOf(LEVELS[index].rows, LEVELS[index].solution).map(({ purpose }) => purpose)).toEqual(purposes)
})

test('a box on a goal steps aside to let another by', () => {
  const rows = ['#########', '###   ###', '###   ###', '#@$ *  .#', '#      ##', '#########']
  expect(runsOf(rows, 'drrrUdllluRRRRRllluurD').map(({ purpose }) => purpose)).toEqual([
    'offGoalForBox',
    'home',
    'finish',
  ])
})

test('a box is said to stay just when it never moves again', () => {
  for (const { rows, solution } of LEVELS.filter((_, index) => index % 5 === 0))
    for (const { purpose, movesAgain } of runsOf(rows, solution))
      expect(['finish', 'home', 'homeFirst', 'otherGoal'].includes(purpose)).toBe(!movesAgain)
})
