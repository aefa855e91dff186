import { readFile } from 'node:fs/promises'
import { directionArgs } from '#engine/rules/puzzle'
import { customMaze } from '../../src/renderer/games/maze/maker/custom-maze'
import { printable } from '../../src/renderer/games/maze/print/printable'
import { layoutOf } from '../../src/renderer/games/maze/rules/maze'
import { explore } from '../../src/renderer/games/maze/rules/search'
import { Desktop } from '../support/desktop'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

const OPTIONS = { width: 7, height: 7, algorithm: 1, outline: 3, bridges: 1, switches: 1, hunter: 1 }

test(
  'the maker saves a booklet of towers with the new ideas, and its first maze is won',
  { tag: '@desktop' },
  async ({ open }, info) => {
    const arcade = await open({ game: 'maze' })
    const { page } = arcade
    const path = info.outputPath('mazes.html')
    if (arcade instanceof Desktop) await arcade.saveDialogsTo(path)
    for (const name of ['More', 'Make a maze', 'Tower']) await arcade.button(name).click()
    for (const name of ['Bridges', 'Switches', 'Hunter']) await page.getByRole('switch', { name }).check()
    await page.getByRole('textbox', { name: 'Seed' }).fill('oak')
    await page.getByRole('slider', { name: 'Width' }).fill('2')
    await expect(page.locator('.maker').getByRole('status')).toContainText('No room for: Outline, Bridges')
    for (const name of ['Width', 'Height']) await page.getByRole('slider', { name }).fill('7')
    await page.getByRole('slider', { name: 'Mazes to print' }).fill('3')

    const download = arcade instanceof Desktop ? undefined : page.waitForEvent('download')
    await arcade.button('Save a booklet to print').click()
    await (await download)?.saveAs(path)
    await expect.poll(() => readFile(path, 'utf8').catch(() => '')).toContain('</html>')
    const booklet = await readFile(path, 'utf8')
    const maze = layoutOf(customMaze(OPTIONS, 'oak').rows)
    expect(booklet.match(/Maze \d|Solutions/g)?.join()).toBe('Maze 1,Maze 2,Maze 3,Solutions,Maze 1,Maze 2,Maze 3')
    expect([maze.den > 0, booklet.includes(printable(maze, true))]).toEqual([true, true])

    await arcade.button('Play').click()
    await expect(arcade.main).toHaveAttribute('data-mode', 'custom')
    const ways = directionArgs(explore(maze).directionsToWin()!)
    await arcade.walk(ways.map((way) => 'urdl'[way]).join(''))
    await arcade.expectPhase('won')

    await arcade.chooseFromMore('Records')
    await expect(page.locator('.ranking')).toContainText(/7 wide.*7 high/)
  },
)
