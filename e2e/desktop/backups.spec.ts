import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { writeLargeBackup } from '../../tools/testing/large-backup'
import { findChromium } from '../../tools/testing/runtimes'
import { PHONE } from '../support/finger'
import { expect, test } from '../support/test'
import { Web } from '../support/web'

test.use({ reduceMotion: true })

test('a backup moves from a phone to the desktop, and back', async ({ desktop, folder, site, watch }) => {
  test.skip('missing' in findChromium() && !process.env.NO_SKIP, 'It needs a Chromium too.')
  const file = join(folder, 'backup.json')
  const phone = await watch(await Web.open(join(folder, 'phone'), `${site}?game=maze`, PHONE))
  await phone.walk('rr')
  await phone.button('Home').tap()
  await phone.button('Settings').tap()
  await phone.button('Your data').tap()
  const [download] = await Promise.all([phone.page.waitForEvent('download'), phone.button('Export Backup').tap()])
  await download.saveAs(file)

  const desk = await desktop({}, file)
  expect(await desk.app.evaluate(({ session }) => session.defaultSession.serviceWorkers.getAllRunning())).toEqual({})
  await desk.button('Import').click()
  await desk.card('Maze').click()
  await desk.expectValue('moves', 2)
  await desk.walk('r')
  await desk.saveDialogsTo(file)
  await desk.menu('file.export')
  await expect(desk.page.getByText('Your backup is saved.')).toBeVisible()

  const [chooser] = await Promise.all([phone.page.waitForEvent('filechooser'), phone.button('Import Backup').tap()])
  await chooser.setFiles(file)
  await phone.button('Import').tap()
  await phone.card('Maze').tap()
  await phone.expectValue('moves', 3)
})

test('a window that is closed during a long import waits for all of it', async ({ desktop, folder }, testInfo) => {
  const file = await writeLargeBackup(testInfo.outputPath('backup.json'), { results: 30_000, replays: 1200 })
  const first = await desktop({}, file)
  await first.button('Import').click()
  await expect(first.page.getByRole('progressbar', { name: 'Importing the backup…' })).toBeVisible()
  await first.quit()
  expect(readdirSync(join(folder, 'replays'))).toHaveLength(1200)

  const second = await desktop({}, file)
  await expect(second.dialog).toContainText('Results30,0000Replays1,2000')
})
