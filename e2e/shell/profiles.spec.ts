import { readFileSync } from 'node:fs'
import type { Arcade } from '../support/arcade'
import { Desktop } from '../support/desktop'
import { plugInPad } from '../support/pad'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true, ownBrowser: true })

const NAME = '../<b>安 & Bo'

const expectActive = (arcade: Arcade, name: string) => expect(arcade.button(`Profiles: ${name}`)).toBeVisible()

async function exportEveryone(arcade: Arcade, path: string) {
  if (arcade instanceof Desktop) await arcade.saveDialogsTo(path)
  for (const name of ['Settings', 'Your data', 'Export Backup']) await arcade.button(name).click()
  const download = arcade instanceof Desktop ? undefined : arcade.page.waitForEvent('download')
  await arcade.button('Everyone').click()
  await (download ? (await download).saveAs(path) : arcade.page.getByText('Your backup is saved.').waitFor())
  await expect(arcade.button('Your data')).toBeFocused()
  await arcade.button('Close').click()
}

test(
  'profiles keep their games apart, share a ranking and a backup, and outlive a removal',
  { tag: '@both' },
  async ({ open }, info) => {
    const first = await open({ profile: ` ${NAME} `, game: 'blocks' })
    await first.expectGame('blocks', 'ready')
    await first.press('Space')
    await first.expectPhase('playing')
    await first.topOut()
    await first.page.locator('[data-command="game.home"]').last().click()
    await first.card('Maze').click()
    await first.expectGame('maze', 'playing')
    await first.walk('rr')
    if (first instanceof Desktop) await first.menu('profile.first')
    else for (const name of ['Home', `Profiles: ${NAME}`, 'Player 1']) await first.button(name).click()
    await expectActive(first, 'Player 1')
    await expect(first.card('Maze')).not.toContainText('Continue')

    await test.step('a pad alone makes a profile', async () => {
      const pad = await plugInPad(first.page)
      await pad.press('Up', 'Right', 'A')
      await expect(first.button('Player 1')).toBeFocused()
      await pad.press('Down', 'Down', 'A')
      await expect(first.button('Cat')).toBeFocused()
      await pad.press('Left', 'Down', 'Down', 'A')
      await expectActive(first, 'Cat')
    })

    await test.step('another’s best can be raced', async () => {
      for (const name of ['Records', 'Falling Blocks', 'Everyone']) await first.button(name).click()
      await expect(first.page.locator('.ranking li')).toContainText([NAME])
      await first.button(/^Race /).click()
      await first.expectGame('blocks', 'ready')
      await first.page.locator('[data-command="game.home"]').last().click()
    })

    await exportEveryone(first, info.outputPath('backup.json'))
    for (const name of ['Profiles: Cat', `Edit ${NAME}`, 'Remove']) await first.button(name).click()
    await expect(first.button('Keep it')).toBeFocused()
    await first.button('Remove').click()
    await expect(first.button(/^Bring back/)).toBeVisible()
    await first.quit()

    const second = await open()
    for (const name of ['Profiles: Cat', /^Bring back/, NAME]) await second.button(name).click()
    await second.drop('backup.json', readFileSync(info.outputPath('backup.json'), 'utf8'))
    await expect(second.dialog).toContainText('Results10Saved games10')
    await second.button('Import').click()
    await expectActive(second, NAME)
    await second.card('Maze').click()
    await second.expectValue('moves', 2)
  },
)
