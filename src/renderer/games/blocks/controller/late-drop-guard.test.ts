import { expect, test } from 'vitest'
import { newRun } from '#engine/testing/runs'
import { rules } from '../rules'
import { LateDropGuard } from './late-drop-guard'

function guarded() {
  const run = newRun(rules, { mode: 'sprint' })
  const guard = new LateDropGuard(() => run.state)
  run.onEvent = (event) => guard.react(event)
  const press = (action: string, after = 0) => {
    run.advanceTo(run.time + after)
    if (guard.allows(action)) run.input(run.time, action)
  }
  const letItLock = () => {
    for (const { placed } = run.state; run.state.placed === placed;) run.advanceTo(run.time + 1)
  }
  return { state: run.state, press, letItLock }
}

test('a drop just after a piece locked by itself is ignored, and a later one is not', () => {
  const { state, press, letItLock } = guarded()
  letItLock()
  press('drop')
  press('drop', 199)
  expect(state.placed).toBe(1)
  press('drop', 1)
  expect(state.placed).toBe(2)
})

test('hard drops may follow each other at any speed, from the first moment', () => {
  const { state, press } = guarded()
  for (const gap of [0, 0, 20, 100]) press('drop', gap)
  expect(state.placed).toBe(4)
})

test.each(['+left', 'cw', 'hold'])('after %s, the new piece can be dropped at once', (action) => {
  const { state, press, letItLock } = guarded()
  letItLock()
  press(action, 10)
  press('drop', 10)
  expect(state.placed).toBe(2)
})
