import { readFileSync } from 'node:fs'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

const EITHER_WAY = '7777777\n7888887\n7885687\n7889887\n7888887\n7888887\n7777777'

test(
  'awkward files open, a doubtful one asks first, and an unfinished level can be taken up again',
  { tag: '@desktop' },
  async ({ open }) => {
    const arcade = await open()
    const { page } = arcade
    const drop = (name: string) => arcade.drop(name, readFileSync(`fixtures/awkward/${name}`))
    const news = (text: string) => expect(page.getByRole('status').filter({ hasText: text })).toBeVisible()

    await drop('sokoban-keeper-in-doorway.txt')
    await arcade.expectGame('sokoban', 'playing')
    await arcade.walk('du')
    await arcade.expectPhase('won')
    await arcade.expectValue('moves', 1)
    await drop('sokoban-pack.zip')
    await news('with 2 levels')
    await drop('sokoban-hexoban-unlabelled.hsb')
    await expect(arcade.alert).toContainText('It is for Hexoban')
    await drop('reimport-1-old-name.txt')
    await news('Old name is in your library')
    await drop('reimport-2-new-name.txt')
    await news('New name is in your library')
    await arcade.dismissNotices()

    await arcade.drop('digits.txt', EITHER_WAY)
    for (const [mark, meaning] of [
      ['5', 'Keeper'],
      ['6', 'Crate'],
    ] as const)
      await page.getByRole('group', { name: mark }).getByRole('button', { name: meaning, exact: true }).click()
    await page.getByRole('dialog').getByRole('button', { name: 'Play' }).click()
    await news('digits is in your library')
    await arcade.dismissNotices()
    await arcade.walk('urrdl')
    await arcade.expectValue('pushes', 1)

    await arcade.chooseFromMore('Editor')
    await page.getByRole('textbox', { name: 'Title' }).fill('Sketch')
    await arcade.button('New').click()
    await arcade.dismissNotices()
    await arcade.press('Escape')
    async function listOwnLevels(): Promise<void> {
      await arcade.chooseFromMore('Library')
      await expect(page.getByRole('dialog').getByText(/^(Old|New) name$/)).toHaveText(['New name'])
      await arcade.button('Edit or remove My Levels').click()
    }
    await listOwnLevels()
    await arcade.button('Rename Sketch').click()
    await page.getByRole('textbox', { name: 'Title' }).fill('Attic')
    await arcade.press('Enter')
    await arcade.button(/^Attic It has no keeper/).click()
    await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue('Attic')
    await arcade.press('Escape')
    await listOwnLevels()
    await arcade.button('Remove Attic').click()
    await arcade.button('Remove it?').click()
    await expect(page.getByText('Levels that you save in the editor appear here.')).toBeVisible()
  },
)
