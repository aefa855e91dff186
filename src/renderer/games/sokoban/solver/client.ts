import { LazyWorker } from '#engine/worker'
import type { SolverApi } from './worker'

export const newSolver = (): LazyWorker<SolverApi> =>
  new LazyWorker(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }))

/** Returns the solver's memory limit. A phone kills a page that takes much more than 200 MB. */
export const solverMegabytes = (): number => (matchMedia('(pointer: coarse)').matches ? 200 : 700)
