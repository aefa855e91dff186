import { readFileSync } from 'node:fs'
import { replayOf } from '#engine/runtime/replay-timeline'
import { writeReplay } from '#shared/stored/replay'
import { AppHarness } from '../testing/app-harness'
import { runOf } from '../testing/bots'
import { inRounds, relativeToSort, spread, type Reporter } from './support/measure'
import { memoryAddedBy } from './support/processes'

const ROUNDS = 3
const ABSURD = ['replay-nested-setup.qreplay', 'replay-level-zero.qreplay', 'replay-7m-inputs.qreplay']

/** Returns the replay of a Zen run with five inputs a second, in which a piece is dropped every four seconds. */
async function zenReplay(hours: number): Promise<Uint8Array> {
  const run = await runOf('blocks', 'zen', { mode: 'zen', speed: 0, minutes: 0 })
  for (let input = 1; input <= hours * 18_000; input++) run.input(200 * input, input % 20 === 0 ? 'drop' : 'cw')
  return writeReplay(replayOf(run))
}

/** Drops a file in the page, and times the wait for a replay or a refusal, and the page's longest stall meanwhile. */
async function dropAndWait(bytes: number[]): Promise<{ wait: number; stall: number }> {
  const dataTransfer = new DataTransfer()
  dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'dropped.qreplay'))
  const start = performance.now()
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
  let [last, stall] = [start, 0]
  while (!document.querySelector('[role=alert], [data-screen=replay]')) {
    await new Promise((resolve) => setTimeout(resolve))
    stall = Math.max(stall, performance.now() - last)
    last = performance.now()
  }
  return { wait: last - start, stall }
}

export default async function opening(report: Reporter): Promise<void> {
  const files = new Map<string, Uint8Array>(ABSURD.map((name) => [name, readFileSync(`fixtures/awkward/${name}`)]))
  for (const hours of [1, 30]) files.set(`${hours} h of Zen`, await zenReplay(hours))
  await AppHarness.use(async (harness) => {
    for (const [name, bytes] of files) {
      const costs = await inRounds(ROUNDS, () =>
        harness.withApp(harness.newFolder(), ['--game=blocks'], async ({ page, process: { pid } }) => {
          // Memory settles after the launch, so that what is added belongs to the work.
          await page.waitForTimeout(3000)
          const opened = page.evaluate(dropAndWait, [...bytes])
          return { memory: await memoryAddedBy(pid!, () => opened), ...(await opened) }
        }),
      )
      report(name, relativeToSort(costs.map(({ wait }) => wait)))
      report('  the page’s longest stall', spread(costs.map(({ stall }) => stall)))
      report(
        '  memory added',
        spread(
          costs.map(({ memory }) => memory),
          'MiB',
        ),
      )
    }
  })
}
