import { expect, test } from 'vitest'
import { directionArgs } from '#engine/rules/puzzle'
import { newRun } from '#engine/testing/runs'
import { LEVELS } from '../../levels'
import { rules } from '../../rules'
import { pushesIn } from '../../rules/lurd'
import { HintPlan } from './hint-plan'

test.each([20, 70, 150])('following the hints finishes level %i, however the keeper strolls in between', (number) => {
  const { rows, solution } = LEVELS[number - 1]
  const run = newRun(rules, { rows })
  const plan = new HintPlan(run.state.board, run.state.position, solution)
  while (!run.outcome) {
    const { pushes } = run.values
    if (run.input(0, ['up', 'left', 'down'][pushes % 3]) && run.values.pushes > pushes) run.input(0, 'undo')
    expect(run.input(0, 'walk', directionArgs(plan.from(run.state.position).way))).toBe(true)
  }
  expect(run.values.pushes).toBeLessThanOrEqual(pushesIn(solution))
})
