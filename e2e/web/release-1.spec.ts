import { checkBrowserRun, checkPlayer } from '../support/release-checks'
import { importBackup, restoreDatabase } from '../support/release-data'
import { test } from '../support/test'
import { Web } from '../support/web'

test.use({ reduceMotion: true, ownBrowser: true })

test('a browser’s database from the first release opens whole', async ({ web, folder, site }) => {
  const blank = await Web.open(folder, `${site}licences.txt`)
  await restoreDatabase(blank.page)
  await blank.quit()
  await checkPlayer(await web(), web)
  await checkBrowserRun(await web({ mode: 'ultra', seed: 'browser' }))
})

test('a backup from the first release imports whole', { tag: '@exhaustive' }, async ({ web }) => {
  const arcade = await web()
  await importBackup(arcade)
  await checkPlayer(arcade, web)
})
