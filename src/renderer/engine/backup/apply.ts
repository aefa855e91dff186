import type { ImportPlan } from './plan'
import type { Stores } from './stores'

/** Each step is small enough that the autosave of a game being played meanwhile does not wait long behind it. */
const RESULTS_IN_A_STEP = 600
const FILES_IN_A_STEP = 10

function inSteps<T>(items: readonly T[], size: number, write: (part: T[]) => void): (() => void)[] {
  const count = Math.ceil(items.length / size)
  return Array.from({ length: count }, (_, step) => () => write(items.slice(step * size, (step + 1) * size)))
}

/**
 * Hands a plan to the stores a step at a time, and resolves once each write has been tried. `onProgress` hears how much
 * is done, from 0 to 1.
 */
export async function applyImport(
  { deviceSettings, profile }: Stores,
  plan: ImportPlan,
  onProgress?: (done: number) => void,
): Promise<void> {
  const { preferences, milestones, records, savedRuns, blobs, writes } = profile
  // These go in at once, before the player can change them, and runs before the results that could mark them as ended.
  for (const store of [deviceSettings, preferences, milestones]) store.change(plan.settings)
  for (const run of plan.runs) savedRuns.add(run)
  for (const key of plan.displaced) blobs.setAside(key)

  const writeFiles = (files: [string, Uint8Array][]): void => files.forEach(([key, bytes]) => blobs.write(key, bytes))
  // Stars and results say which replays to keep, and so come before them.
  const steps = [
    ...inSteps([...plan.library], FILES_IN_A_STEP, writeFiles),
    ...inSteps(plan.results, RESULTS_IN_A_STEP, (results) => records.add(results)),
    ...inSteps([...plan.replays], FILES_IN_A_STEP, writeFiles),
  ]
  for (const [index, step] of steps.entries()) {
    step()
    await writes.tried()
    onProgress?.((index + 1) / steps.length)
  }
}
