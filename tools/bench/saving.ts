import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Autosave, REAL_TIME_INTERVAL_MS } from '#engine/session/autosave'
import { Run } from '#engine/session/run'
import { SavedRuns } from '#engine/storage/saved-runs'
import { WriteQueue } from '#engine/storage/write-queue'
import { newRun } from '#engine/testing/runs'
import type { PlayerStorage } from '#platform/platform'
import { readJournal } from '#shared/stored/run'
import { Records } from '../../src/main/storage/records'
import { rules } from '../../src/renderer/games/shooter/rules/classic'
import type { State } from '../../src/renderer/games/shooter/rules/state'
import { runOf } from '../testing/bots'
import { inTurns, ratio, timed, type Reporter } from './support/measure'
import { resultOf } from './support/samples'

const ROUNDS = 3

/** Returns the page's script time for each of 300 autosaves, after `minutes` of Plane Fight at ten inputs a second. */
async function autosaves(minutes: number): Promise<number[]> {
  const accept = (): Promise<boolean> => Promise.resolve(true)
  const writes = new WriteQueue()
  const savedRuns = new SavedRuns({ writeRun: accept, appendRun: accept } as unknown as PlayerStorage, writes)
  const run = newRun(rules, {})
  // These inputs would not last two hours on five lives.
  ;(run.state as State).lives = 1e6
  const autosave = new Autosave(run as Run, (saved) => savedRuns.save(saved))
  const inputs = ['+left', '-left', '+right', '-right']
  const fly = (seconds: number): void => {
    for (let input = 0; input < seconds * 10; input++) run.input(run.time + 100, inputs[run.log.length % 4]!)
  }
  const save = (): Promise<number> => timed(() => (autosave.save(), writes.flush()))

  fly(minutes * 60)
  await save()
  const times: number[] = []
  while (times.length < 300) {
    fly(1)
    times.push(await save())
  }
  return times
}

/** Returns the main process's time to store each of 100 results on top of `stored` others. */
async function resultSaves(stored: number): Promise<number[]> {
  const folder = mkdtempSync(join(tmpdir(), 'quarterless-'))
  const records = new Records(folder)
  records.add(Array.from({ length: stored }, (_, id) => resultOf(id)))
  const times: number[] = []
  while (times.length < 100) times.push(await timed(() => records.add([resultOf(stored + times.length)])))
  rmSync(folder, { recursive: true })
  return times
}

/** Plays Zen at five inputs a second, and returns the time to continue it from its journal at the worst moment. */
async function continuing(minutes: number): Promise<number> {
  let journal = ''
  const storage = {
    writeRun: async (_key: string, text: string) => Boolean((journal = text)),
    appendRun: async (_key: string, entry: string) => Boolean((journal += entry)),
  }
  const writes = new WriteQueue()
  const savedRuns = new SavedRuns(storage as PlayerStorage, writes)
  const run = await runOf('blocks', 'zen', { mode: 'zen', speed: 0, minutes: 0 })
  const autosave = new Autosave(run, (saved) => savedRuns.save(saved))
  // The worst moment is just before a snapshot.
  let worst = journal
  let saveAt = REAL_TIME_INTERVAL_MS
  for (let input = 1; input <= minutes * 300; input++) {
    run.input(200 * input, input % 20 === 0 ? 'drop' : 'cw')
    if (run.time < saveAt) continue
    saveAt += REAL_TIME_INTERVAL_MS
    autosave.save()
    if (run.snapshots.at(-1)?.time === run.time) worst = journal
    await writes.flush()
  }
  return timed(() => Run.restore(run.rules, readJournal(worst).value!))
}

export default async function saving(report: Reporter): Promise<void> {
  const [short, long] = [await autosaves(1), await autosaves(120)]
  const [few, many] = [await resultSaves(0), await resultSaves(10_000)]
  report('Autosave after two hours, in the page', ratio(long, short, 'after a minute'))
  report('Storing a result beside 10,000, in the main process', ratio(many, few, 'beside none'))
  const { brief, hours } = await inTurns(ROUNDS, { brief: 10, hours: 240 }, continuing)
  report('Continuing Zen after four hours', ratio(hours, brief, 'after ten minutes'))
}
