import { LazyWorker } from '#engine/worker'
import type { MakerApi } from './worker'

/** A large maze with every idea takes most of a second, so a worker generates it. */
export const startMakerWorker = (): LazyWorker<MakerApi> =>
  new LazyWorker(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }))
