import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Backup } from '#shared/stored/backup'
import { AppHarness } from '../testing/app-harness'
import { backupAt, HEAVY_PLAYER, TENFOLD_PLAYER, writeLargeBackup, type BackupSize } from '../testing/large-backup'
import type { RemoteApp } from '../testing/remote'
import { inTurns, ratio, timed, type Reporter } from './support/measure'
import { memoryAddedBy } from './support/processes'

const ROUNDS = 3

interface Cost {
  readonly time: number
  readonly memory: number
}

async function contentsOf(file: string): Promise<Pick<Backup, 'results' | 'blobs'>> {
  const backup = await backupAt(file)
  if (!backup) throw new Error('The backup is not whole')
  return { results: backup.results, blobs: backup.blobs }
}

/** Imports a backup into an empty folder, and then exports that folder from a new launch. */
async function costsOf(harness: AppHarness, size: BackupSize): Promise<Record<'Import' | 'Export', Cost>> {
  const [folder, file] = [harness.newFolder(), join(harness.newFolder(), 'backup.json')]
  await writeLargeBackup(file, size)
  const app = harness.appAnswering(file)

  const costOf =
    (buttons: string[], done: string) =>
    async ({ page, process: { pid } }: RemoteApp): Promise<Cost> => {
      page.setDefaultTimeout(600_000)
      const press = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click()
      for (const name of ['Settings', 'Your data']) await press(name)
      // Memory settles after the launch, so that what is added belongs to the work.
      await page.waitForTimeout(3000)
      let time = 0
      const memory = await memoryAddedBy(pid!, async () => {
        time = await timed(async () => {
          for (const name of buttons) await press(name)
          await page.getByText(done).waitFor()
        })
      })
      return { time, memory }
    }
  const importing = await harness.withApp(
    folder,
    [],
    costOf(['Import Backup', 'Import'], 'The backup is imported.'),
    app,
  )
  const imported = await contentsOf(file)
  const exporting = await harness.withApp(folder, [], costOf(['Export Backup'], 'Your backup is saved.'), app)
  if (!isDeepStrictEqual(await contentsOf(file), imported))
    throw new Error('The export is not of all that was imported')
  return { Import: importing, Export: exporting }
}

export default (report: Reporter): Promise<void> =>
  AppHarness.use(async (harness) => {
    const sizes = { heavy: HEAVY_PLAYER, tenfold: TENFOLD_PLAYER }
    const { heavy, tenfold } = await inTurns(ROUNDS, sizes, (size) => costsOf(harness, size))
    for (const step of ['Import', 'Export'] as const) {
      const compare = (cost: keyof Cost, unit: string): string =>
        ratio(
          tenfold.map((costs) => costs[step][cost]),
          heavy.map((costs) => costs[step][cost]),
          'for a heavy player',
          unit,
        )
      report(`${step} of ten times a heavy player’s data`, compare('time', 'ms'))
      report('  memory added', compare('memory', 'MiB'))
    }
  })
