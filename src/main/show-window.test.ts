import { EventEmitter } from 'node:events'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { showWhenReady } from './show-window'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

function hiddenWindow(placement = {}) {
  const calls: string[] = []
  const window = Object.assign(new EventEmitter(), {
    webContents: new EventEmitter(),
    isDestroyed: () => false,
    show: () => calls.push('show'),
    maximize: () => calls.push('maximize'),
    setFullScreen: (on: boolean) => calls.push(`full screen ${on}`),
  })
  showWhenReady(window, placement)
  return { window, calls }
}

const SIGNS = {
  'its first paint': (window) => window.emit('ready-to-show'),
  'the end of loading, with no paint': (window) => window.webContents.emit('did-stop-loading'),
  'a long wait': () => vi.advanceTimersByTime(3000),
}

test.each(Object.entries(SIGNS))('the window is shown at %s, and only once', (_name, sign) => {
  const { window, calls } = hiddenWindow()
  expect(calls).toEqual([])
  sign(window)
  expect(calls).toEqual(['show'])
  for (const later of Object.values(SIGNS)) later(window)
  expect(calls).toEqual(['show'])
})

test('full screen is entered after the window is shown, and never switched off', () => {
  const [full, windowed] = [hiddenWindow({ maximized: true, fullScreen: true }), hiddenWindow({ fullScreen: false })]
  vi.runAllTimers()
  expect(full.calls).toEqual(['maximize', 'show', 'full screen true'])
  expect(windowed.calls).toEqual(['show'])
})
