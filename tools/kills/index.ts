// This script kills the real app at random moments on a busy machine, and checks after each what was lost. Its usage is
// `npm run kills [-- COUNT [SEED]]`.
import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import { AppHarness } from '../testing/app-harness'
import { FILE_TRIALS } from './file-trials'
import { PLAY_TRIALS } from './play-trials'
import type { Outcome } from './trial'

const count = Number(process.argv[2] ?? 200)
const trials = [...PLAY_TRIALS, ...FILE_TRIALS].map((trial) => ({ trial, outcomes: [] as Outcome[] }))

await AppHarness.use(async (harness) => {
  // Each core gets a thread that never rests, and that ends with this script.
  for (let core = 0; core < availableParallelism(); core++) new Worker('for (;;);', { eval: true }).unref()
  for (let kill = 0; kill < count; kill++) {
    const { trial, outcomes } = trials[kill % trials.length]!
    const outcome = await trial.run(harness, harness.newFolder())
    outcomes.push(outcome)
    console.error(`${kill + 1}. ${trial.name}: lost ${outcome.lost} ${trial.unit}`)
  }
})

for (const { trial, outcomes } of trials) {
  const worst = Math.max(0, ...outcomes.map(({ lost }) => lost))
  const early = outcomes.filter(({ acknowledged }) => acknowledged === false).length
  const kills = `${outcomes.length} kills${early > 0 ? `, ${early} of them before it said so` : ''}`
  console.log(`${trial.name}, ${kills}: at worst ${worst} ${trial.unit} lost (limit ${trial.limit})`)
  if (worst > trial.limit) process.exitCode = 1
}
