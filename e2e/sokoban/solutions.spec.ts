import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

const ROOM = ['#######', '#     #', '# @$  #', '#    .#', '#######']
const MIRRORED = ['#######', '#    @#', '#  $  #', '#.    #', '#######']
const FILE = `Collection: Rooms\n\nPorch\n${ROOM.join('\n')}\n\nHall\n${MIRRORED.join('\n')}\nAuthor: Zoë\n`

test(
  'solutions are kept, optimised, watched and named, and the library finds levels and duplicates',
  { tag: '@desktop' },
  async ({ open }) => {
    const arcade = await open()
    const { page } = arcade
    const [solutions, cards] = [page.locator('.solution .summary'), page.locator('.library-level')]
    await arcade.drop('rooms.sok', FILE)
    await arcade.expectGame('sokoban', 'playing')
    await arcade.walk('udrrurd')
    await arcade.expectPhase('won')
    await arcade.chooseFromMore('Solutions')
    await arcade.button('Fewer moves').click()
    await expect(page.locator('.job')).toContainText('2 moves saved. No solution has fewer moves.')
    await expect(solutions).toHaveText([/^Optimiser5MovesThe fewest possible3Pushes/, /^Yours7Moves3Pushes/])
    await solutions.last().click()
    await page.getByRole('textbox', { name: 'Give it a name' }).fill('<b>Scenic</b>')
    await arcade.press('Enter')
    await expect(solutions.last()).toContainText('<b>Scenic</b>Yours')
    await solutions.first().click()
    await arcade.button('Watch').click()
    await expect(page.getByRole('slider', { name: 'Move' })).toHaveValue('5')
    await arcade.button('Remove Optimiser').click()
    await arcade.button('Remove it?').click()
    await expect(solutions).toHaveCount(1)
    await arcade.press('Escape')

    await arcade.chooseFromMore('Library')
    await arcade.button('Optimise Rooms').click()
    await page.getByRole('switch', { name: 'Solve levels that have no solution' }).check()
    await arcade.button('Start').click()
    await expect(page.locator('.job')).toContainText('2 proved the best possible')
    await expect(arcade.button(/^Rooms/)).toContainText('1 of 2 solved')
    await page.getByRole('textbox', { name: 'Search' }).fill('zoe')
    await expect(cards).toHaveText([/^HallRooms/])
    await arcade.button('Duplicates').click()
    await expect(cards).toHaveText([/Porch.*2 copies/, /Hall.*Turned or flipped/])
    await page.getByRole('textbox', { name: 'Search' }).fill('')
    await arcade.button('All levels').click()
    await expect(cards.first()).toContainText('Level 1')
    expect(await cards.count()).toBeLessThan(60)
    await cards.first().focus()
    await arcade.press(...Array(8).fill('ArrowDown'))
    await expect(cards.first()).not.toHaveText('Level 1Quarterless')
    await arcade.press(...Array(8).fill('ArrowUp'))
    await expect(page.locator('.library-level:focus')).toHaveText('Level 1Quarterless')
    await arcade.button('Solved').click()
    await expect(cards).toHaveText([/PorchRooms/])
    await arcade.press('Escape')

    await arcade.chooseFromMore('Next unsolved')
    await arcade.expectValue('level', 2)
    await arcade.chooseFromMore('Solutions')
    await expect(solutions.last()).toContainText('Solver')
  },
)
