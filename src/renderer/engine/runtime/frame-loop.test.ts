import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { FrameLoop } from './frame-loop'

let requested
let loop

function drawFrame(now) {
  const callback = requested
  requested = undefined
  callback(now)
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  vi.stubGlobal('requestAnimationFrame', (callback) => ((requested = callback), 1))
  vi.stubGlobal('cancelAnimationFrame', () => (requested = undefined))
  loop = new FrameLoop(() => true)
  loop.wake()
})
afterEach(() => void (vi.useRealTimers(), vi.unstubAllGlobals()))

test('slow frames follow each other at once while other tasks get their turn', () => {
  for (const now of [0, 200, 400]) {
    drawFrame(now)
    expect(requested).toBeDefined()
    vi.runAllTimers()
  }
})

test('frames that starve other tasks wait until those have run', () => {
  for (const now of [0, 50, 100]) drawFrame(now)
  loop.wake()
  expect(requested).toBeUndefined()
  vi.runAllTimers()
  expect(requested).toBeDefined()
})

test('a loop that is stopped while it waits stays stopped', () => {
  for (const now of [0, 100]) drawFrame(now)
  loop.stop()
  vi.runAllTimers()
  expect(requested).toBeUndefined()
})
