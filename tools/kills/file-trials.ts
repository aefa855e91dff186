import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from 'playwright'
import { between } from '#engine/rules/random'
import type { Backup } from '#shared/stored/backup'
import { Records } from '../../src/main/storage/records'
import { backupAt, writeLargeBackup } from '../testing/large-backup'
import { appears, button, random, type Trial } from './trial'

const SIZE = { results: 3000, replays: 60 }
const IMPORTED = 'The backup is imported.'
const OLD_FILE = 'This file was here before.'

/** Counts what a folder lacks of a backup, or holds changed. */
function missingIn(folder: string, { results, blobs }: Backup): number {
  const stored = new Set(new Records(folder).all.map(({ id }) => id))
  function isStored([key, bytes]: [string, Uint8Array]): boolean {
    try {
      return readFileSync(join(folder, key)).equals(bytes)
    } catch {
      return false
    }
  }
  return results.filter(({ id }) => !stored.has(id)).length + [...blobs].filter((blob) => !isStored(blob)).length
}

/** An import that had said "imported" must be whole, and any other must be whole once it is run again. */
const importing: Trial = {
  name: 'import',
  unit: 'items',
  limit: 0,
  async run(harness, folder) {
    const file = await writeLargeBackup(join(harness.newFolder(), 'backup.json'), SIZE)
    const importFor = (milliseconds: number): Promise<boolean> =>
      harness.withApp(folder, [file], async ({ page }) => {
        await button(page, 'Import').click()
        return appears(page, IMPORTED, milliseconds)
      })
    const acknowledged = await importFor(between(random, 0, 2500))
    if (!acknowledged && !(await importFor(120_000))) throw new Error('An import could not be run again')
    return { acknowledged, lost: missingIn(folder, (await backupAt(file))!) }
  },
}

/** The file that an export replaces must be either as it was, or a whole backup. */
const exporting: Trial = {
  name: 'export',
  unit: 'files',
  limit: 0,
  async run(harness, folder) {
    const file = join(harness.newFolder(), 'backup.json')
    const { results, blobs } = (await backupAt(await writeLargeBackup(file, SIZE)))!
    new Records(folder).add(results)
    mkdirSync(join(folder, 'replays'))
    for (const [key, bytes] of blobs) writeFileSync(join(folder, key), bytes)
    writeFileSync(file, OLD_FILE)

    async function exportBackup({ page }: { page: Page }): Promise<boolean> {
      for (const name of ['Settings', 'Your data', 'Export Backup']) await button(page, name).click()
      return appears(page, 'Your backup is saved.', between(random, 0, 1500))
    }
    const acknowledged = await harness.withApp(folder, [], exportBackup, harness.appAnswering(file))
    if (!acknowledged && readFileSync(file, 'utf8') === OLD_FILE) return { acknowledged, lost: 0 }
    const backup = await backupAt(file)
    return { acknowledged, lost: Number(backup?.results.length !== SIZE.results || backup.blobs.size !== SIZE.replays) }
  },
}

/** A level that was said to be saved must be in My Levels, and no kill may leave a damaged file. */
const editing: Trial = {
  name: 'editor',
  unit: 'levels',
  limit: 0,
  async run(harness, folder) {
    const flags = ['--game=sokoban']
    const acknowledged = await harness.withApp(folder, flags, async ({ page }) => {
      for (const name of ['More', 'Editor']) await button(page, name).click()
      await page.getByRole('textbox', { name: 'Title' }).pressSequentially('Kept')
      await button(page, 'Save in My Levels').dispatchEvent('click')
      return appears(page, 'It is saved in My Levels.', between(random, 0, 400))
    })
    return harness.withApp(folder, flags, async ({ page }) => {
      for (const name of ['More', 'Library']) await button(page, name).click()
      await page.locator('.entry').first().waitFor()
      const isListed = await page.locator('.entry', { hasText: 'My Levels' }).isVisible()
      return { acknowledged, lost: Number((acknowledged && !isListed) || (await page.getByRole('alert').count()) > 0) }
    })
  },
}

export const FILE_TRIALS = [importing, exporting, editing]
