import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { checkCodes, checkPlayer } from '../support/release-checks'
import { copyFolder } from '../support/release-data'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

test('a player’s folder from the first release opens whole', async ({ desktop, folder }) => {
  copyFolder(folder)
  await checkPlayer(await desktop(), desktop)
  expect(existsSync(join(folder, 'damaged'))).toBe(false)
})

test(
  'the first release’s codes open the same games, each with its own best',
  { tag: '@exhaustive' },
  async ({ desktop, folder }) => {
    copyFolder(folder)
    await checkCodes(await desktop())
  },
)
