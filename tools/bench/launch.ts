import { randomBytes } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { GAME_IDS } from '#shared/games'
import { Records } from '../../src/main/storage/records'
import { importFile } from '../../src/renderer/games/sokoban/library/import-collection'
import { replayKey } from '../../src/renderer/shell/app/replays/replay-keys'
import { AppHarness } from '../testing/app-harness'
import { REPLAY_BYTES, TENFOLD_PLAYER, type BackupSize } from '../testing/large-backup'
import { bareScene, emptyWindow, watchedArcade } from './support/baselines'
import { launchApp, type LaunchTarget } from './support/launch-app'
import { inTurns, ratio, type Reporter } from './support/measure'
import { collectionOf, resultOf } from './support/samples'

const ROUNDS = 11
/** Chromium has cached a script's compiled code by its third launch. */
const WARM_UP_LAUNCHES = 2
const ORDINARY_PLAYER: BackupSize = { results: 200, replays: 40 }

function storeHistory(folder: string, size: BackupSize): string {
  const results = Array.from({ length: size.results }, (_, id) => resultOf(id))
  new Records(folder).add(results)
  mkdirSync(join(folder, 'replays'))
  for (const result of results.slice(0, size.replays))
    writeFileSync(join(folder, replayKey(result)), randomBytes(REPLAY_BYTES))
  return folder
}

function storeLevels(folder: string, count: number): string {
  const result = importFile({ name: 'bench', content: collectionOf(count) }, 0)
  if (!('collections' in result)) throw new Error('The large collection was not imported')
  const imported = result.collections[0]!
  mkdirSync(join(folder, 'library'))
  for (const [kind, bytes] of Object.entries({ cover: imported.summary, collection: imported.collection }))
    writeFileSync(join(folder, 'library', `sokoban-${kind}.${imported.id}.json.gz`), bytes)
  return folder
}

export default (report: Reporter): Promise<void> =>
  AppHarness.use(async (harness) => {
    const newFolder = (): string => harness.newFolder()
    const app = watchedArcade(newFolder())
    const ordinary = (): string => storeHistory(newFolder(), ORDINARY_PLAYER)
    const tenfold = storeLevels(storeHistory(newFolder(), TENFOLD_PLAYER), 50_000)
    const targets: Record<string, LaunchTarget> = {
      empty: { app: emptyWindow(newFolder()), folder: newFolder() },
      home: { app, folder: ordinary() },
      first: { app },
      tenfold: { app, folder: tenfold },
      records: { app, folder: tenfold, waitFor: '.card-record' },
      bare: { app: await bareScene(newFolder()), folder: newFolder() },
      ...Object.fromEntries(GAME_IDS.map((game) => [game, { app, folder: ordinary(), flags: [`--game=${game}`] }])),
    }

    async function timeLaunch(target: LaunchTarget): Promise<number> {
      const launched = await launchApp(harness, target)
      await launched.quit()
      return launched.time
    }
    for (const target of Object.values(targets))
      for (let count = 0; count < WARM_UP_LAUNCHES; count++) await timeLaunch(target)
    const times = await inTurns(ROUNDS, targets, timeLaunch)

    const compare = (name: string, baseline: string, against: string): string =>
      ratio(times[name]!, times[baseline]!, against)
    report('To Home', compare('home', 'empty', 'of an empty window'))
    report('The first launch of all', compare('first', 'empty', 'of an empty window'))
    report('To Home with ten times a heavy player’s data', compare('tenfold', 'home', 'of an ordinary launch'))
    report('The same, until its records are shown', compare('records', 'home', 'of an ordinary launch'))
    for (const game of GAME_IDS) report(`Into ${game}`, compare(game, 'bare', 'of a bare scene'))
  })
