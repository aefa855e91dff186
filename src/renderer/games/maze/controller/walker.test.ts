import { expect, test, vi } from 'vitest'
import { newRun } from '#engine/testing/runs'
import { rules } from '../rules'
import { Walker } from './walker'

function given(runToFork = 0, rows = ['WWWWWWWW', 'S      W', 'WWW WW W', 'WWW WW F']) {
  vi.useFakeTimers()
  const run = newRun(rules, { rows })
  const walker = new Walker({
    state: () => run.state,
    input: (_now, action, args) => run.input(0, action, args),
    preferences: () => ({ runToFork }),
  })
  const tap = (direction) => (walker.press(direction), walker.release(direction))
  const settled = () => (vi.advanceTimersByTime(5000), run.state.position.square)
  return { walker, tap, settled }
}

test('a tap is one step, and a held key walks to the hedge', () => {
  const { walker, tap, settled } = given()
  tap('right')
  expect(settled()).toBe(9)
  walker.press('right')
  expect(settled()).toBe(14)
})

test('a turn that is pressed early is taken at the corner', () => {
  const { walker, settled } = given()
  walker.press('right')
  walker.press('down')
  walker.release('right')
  expect(settled()).toBe(27)
})

test('with the option, a press runs to the next fork, round corners too', () => {
  const { tap, settled } = given(1)
  tap('right')
  expect(settled()).toBe(11)
  tap('right')
  expect(settled()).toBe(31)
})

test('a click walks straight to a new square, and round corners only to a visited one', () => {
  const { walker, settled } = given()
  const clicks = [27, 11, 27, 13, 8].map((square) => (walker.walkTo(square), settled()))
  expect(clicks).toEqual([8, 11, 27, 27, 8])
})

test.each([
  ['on ice slides over it', ['S~~ F'], 1, 3],
  ['on a portal goes through it', ['S 1W1 F'], 2, 4],
  ['beyond a portal does nothing', ['S 1W1 F'], 5, 0],
  ['near the hunter takes one step', ['S   FWH'], 3, 1],
])('a click %s', (_name, rows, square, reached) => {
  const { walker, settled } = given(0, rows)
  walker.walkTo(square)
  expect(settled()).toBe(reached)
})
