import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { GAME_IDS } from '#shared/games'
import { Records } from '../../src/main/storage/records'
import { importFile } from '../../src/renderer/games/sokoban/library/import-collection'
import { AppHarness } from '../testing/app-harness'
import { waitForOutput } from '../testing/remote'
import { bareScene, emptyWindow, UP, watchedArcade } from './support/baselines'
import { median, ratio, type Reporter } from './support/measure'
import { memoryOf } from './support/processes'
import { collectionOf, resultOf } from './support/samples'

const ROUNDS = Number(process.env.ROUNDS ?? 9)
const SETTLE_MS = 3000

interface Target {
  readonly app: string
  /** Without a data folder, each launch is a first launch. */
  readonly folder?: string
  readonly flags?: readonly string[]
}

function largeDataFolder(folder: string): string {
  new Records(folder).add(Array.from({ length: 10_000 }, (_, id) => resultOf(id)))
  const result = importFile({ name: 'bench', content: collectionOf(50_000) }, 0)
  if (!('collections' in result)) throw new Error('The large collection was not imported')
  const imported = result.collections[0]!
  mkdirSync(join(folder, 'library'))
  for (const [kind, bytes] of Object.entries({ cover: imported.summary, collection: imported.collection }))
    writeFileSync(join(folder, 'library', `sokoban-${kind}.${imported.id}.json.gz`), bytes)
  return folder
}

async function launch(harness: AppHarness, target: Target, settleMs = 0): Promise<{ time: number; memory: number }> {
  const { app, folder = harness.newFolder(), flags = [] } = target
  const start = Date.now()
  const child = spawn(harness.electron, [app, ...harness.switches(folder), ...flags], {
    ...harness.display,
    detached: true,
  })
  const time = Number(UP.exec(await waitForOutput(child, UP))![1]) - start
  await setTimeout(settleMs)
  const memory = memoryOf(child.pid!)
  // The app is asked to quit rather than killed, so that it leaves its caches as a player's would be.
  child.kill()
  await once(child, 'close')
  return { time, memory }
}

export default (report: Reporter): Promise<void> =>
  AppHarness.use(async (harness) => {
    const folder = (): string => harness.newFolder()
    const app = watchedArcade(folder())
    const targets: Record<string, Target> = {
      empty: { app: emptyWindow(folder()), folder: folder() },
      home: { app, folder: folder() },
      first: { app },
      heavy: { app, folder: largeDataFolder(folder()) },
      bare: { app: bareScene(folder()), folder: folder() },
      ...Object.fromEntries(GAME_IDS.map((game) => [game, { app, folder: folder(), flags: [`--game=${game}`] }])),
    }
    const [times, memory] = [new Map<string, number[]>(), new Map<string, number>()]
    for (const [name, target] of Object.entries(targets)) {
      await launch(harness, target)
      memory.set(name, (await launch(harness, target, SETTLE_MS)).memory)
    }
    // The targets take turns, so that a slow spell of the machine falls on all alike.
    for (let round = 0; round < ROUNDS; round++)
      for (const [name, target] of Object.entries(targets))
        times.set(name, [...(times.get(name) ?? []), (await launch(harness, target)).time])

    const time = (name: string): number => median(times.get(name)!)
    report('Launch to Home', ratio(time('home'), time('empty'), 'of an empty window'))
    report('The first launch of all', ratio(time('first'), time('empty'), 'of an empty window'))
    report('With 10,000 results and 50,000 levels', ratio(time('heavy'), time('first'), 'of a first launch'))
    for (const game of GAME_IDS) report(`Launch into ${game}`, ratio(time(game), time('bare'), 'of a bare scene'))
    report('Memory on Home', ratio(memory.get('home')!, memory.get('empty')!, 'of an empty window', 'MiB'))
    for (const game of GAME_IDS)
      report(`Memory in ${game}`, ratio(memory.get(game)!, memory.get('bare')!, 'of a bare scene', 'MiB'))
  })
