import { expect, test, vi } from 'vitest'
import { drag, type Leg } from '../testing/strokes'
import { swipeToWalk } from './swipe'

function swipe(legs: Leg[], room = Infinity) {
  vi.useFakeTimers()
  const steps: string[] = []
  const input = (_now: number, action: string) => steps.push(action) <= room
  return { steps, lift: drag((stroke) => swipeToWalk(input, stroke), { width: 300, height: 300 }, legs) }
}

test('a swipe of any length is one step, even with an arc', () => {
  const { steps, lift } = swipe([
    [90, 8, 60],
    [60, 26, 60],
  ])
  lift()
  vi.advanceTimersByTime(2000)
  expect(steps).toEqual(['right'])
})

test('a wobble is no step, and a turn needs no lift', () => {
  expect(swipe([[9, 9, 50]]).steps).toEqual([])
  expect(
    swipe([
      [0, -40, 50],
      [-70, 0, 50],
    ]).steps,
  ).toEqual(['up', 'left'])
})

test('a held swipe walks on, and stops at what blocks it', () => {
  const { steps } = swipe([[0, 30, 50]], 4)
  vi.advanceTimersByTime(5000)
  expect(steps).toEqual(Array(5).fill('down'))
})
