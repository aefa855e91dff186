import type { GameModule } from '#engine/game'
import type { Numbers } from '#engine/mode'
import { LazyWorker } from '#engine/worker'
import { uniqueId } from '#shared/unique-id'
import type { Setup } from '../rules'
import { paramsFor } from './params'
import type { GeneratorApi } from './worker'

async function generateSetup(seed: string, options: Numbers): Promise<Setup> {
  const worker = new LazyWorker<GeneratorApi>(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  )
  const { rows, solution } = await worker
    .ask((generate) => generate(seed, paramsFor(options)))
    .finally(() => worker.stop())
  return { rows, par: solution.length }
}

/** This level is being made, or has been made, ahead of the run that will use it. */
let next: { readonly seed: string; readonly difficulty: number; readonly setup: Promise<Setup> } | undefined

/** Starts on the level after this one, so that it is ready when this one is solved. */
export function prepareNext(difficulty: number): void {
  if (next?.difficulty === difficulty) return
  const seed = uniqueId()
  next = { seed, difficulty, setup: generateSetup(seed, { difficulty }) }
  next.setup.catch(() => (next = undefined))
}

export const endless: Required<Pick<GameModule<Setup>, 'readySeed' | 'setup'>> = {
  readySeed: (mode) => (mode === 'endless' ? next?.seed : undefined),
  setup({ seed, options }) {
    const ready = next?.seed === seed && next.difficulty === options.difficulty ? next.setup : undefined
    next = undefined
    return ready ?? generateSetup(seed, options)
  },
}
