import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { BackgroundWork } from './background-work'

beforeEach(() => {
  vi.useFakeTimers()
  vi.stubGlobal('requestAnimationFrame', (callback: () => void) => setTimeout(callback, 16))
})
afterEach(() => void vi.useRealTimers().unstubAllGlobals())

test('tasks wait for the screen to be drawn, run in order, and can be cancelled', () => {
  const [work, done] = [new BackgroundWork(), []]
  work.add(() => done.push(1))
  work.add(() => (done.push(2), work.cancel()))
  work.add(() => done.push(3))
  vi.advanceTimersByTime(32)
  expect(done).toEqual([])
  vi.runAllTimers()
  work.add(() => done.push(4))
  vi.runAllTimers()
  expect(done).toEqual([1, 2, 4])
})
