import { expose } from 'comlink'
import { afterEach, expect, test, vi } from 'vitest'
import { readBoard } from '../../rules/board'
import { SolverPool, workerCount } from './solver-pool'

afterEach(() => vi.unstubAllGlobals())

const BOARD = readBoard(['#####', '#@$.#', '#####'])

/** Stands in for four cores, whose workers each give the answer at their index, or none. */
function stubWorkers(answers: (object | undefined)[]) {
  const seen = { options: [], stopped: 0 }
  vi.stubGlobal('navigator', { hardwareConcurrency: 4 }).stubGlobal('matchMedia', () => ({ matches: false }))
  vi.stubGlobal('Worker', function () {
    const { port1, port2 } = new MessageChannel()
    function solveAndShorten(_board, options) {
      seen.options.push(options)
      return answers[options.worker.index] ?? new Promise(() => {})
    }
    expose({ solveAndShorten }, port2)
    return Object.assign(port1, { terminate: () => (seen.stopped++, port1.close()) })
  })
  return seen
}

test.each([
  [1, 700, 1],
  [2, 700, 1],
  [4, 700, 3],
  [16, 700, 4],
  [8, 200, 2],
])('%i cores and %i MB make %i workers', (cores, megabytes, workers) => {
  expect(workerCount(cores, megabytes)).toBe(workers)
})

test('the first answer wins and stops the rest, which share the memory', async () => {
  const seen = stubWorkers([{ result: 'gave-up' }, undefined, { result: 'solved', moves: 'R' }])
  expect(await new SolverPool().solve(BOARD, 5, () => {})).toEqual({ result: 'solved', moves: 'R' })
  expect(seen.options).toEqual([0, 1, 2].map((index) => ({ seconds: 5, megabytes: 233, worker: { index, count: 3 } })))
  expect(seen.stopped).toBe(3)
})
