import { afterEach, expect, test, vi } from 'vitest'
import { Playback } from '#engine/input/playback'
import { newRun } from '#engine/testing/runs'
import { rules } from '../../rules'
import { solverMegabytes } from '../../solver/client'
import { newMarkers } from '../../view/markers'
import { ShownBoard } from '../../view/shown-board'
import { Hints } from './hints'

afterEach(() => vi.unstubAllGlobals())

class DyingWorker extends EventTarget {
  postMessage() {
    queueMicrotask(() => this.dispatchEvent(new Event('error')))
  }
  terminate() {}
}

test.each([
  ['dies', DyingWorker],
  ['cannot be made', undefined],
])('a solver that %s has given up, and the run goes on', async (_how, worker) => {
  vi.stubGlobal('navigator', { hardwareConcurrency: 4 })
  vi.stubGlobal('Worker', worker).stubGlobal('matchMedia', () => ({ matches: false }))
  const context = { run: newRun(rules, { rows: ['#####', '#@$.#', '#####'] }), fail: vi.fn() }
  const hints = new Hints(
    context,
    { markers: newMarkers(), shown: new ShownBoard(context.run) },
    new Playback(() => false),
  )
  hints.hint()
  await vi.waitFor(() => expect(hints.advice.value).toEqual({ kind: 'gave-up' }))
  expect(context.fail).not.toHaveBeenCalled()
})

test.each([
  [false, 700],
  [true, 200],
])('with a touch screen %s, the solver has %i MB', (matches, megabytes) => {
  vi.stubGlobal('matchMedia', () => ({ matches }))
  expect(solverMegabytes()).toBe(megabytes)
})
