import { LazyWorker } from '#engine/worker'
import type { SolverApi } from '../solver/worker'

export const newSolver = (): LazyWorker<SolverApi> =>
  new LazyWorker(() => new Worker(new URL('../solver/worker.ts', import.meta.url), { type: 'module' }))

/** A phone ends a page that takes much more. */
export const solverMegabytes = (): number => (matchMedia('(pointer: coarse)').matches ? 200 : 700)
