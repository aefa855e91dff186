import { FIRST_MAZE_WAY } from '../../tools/testing/keys'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

test(
  'a finished run is watched from Records, stepped, taken over as practice, and raced',
  { tag: '@desktop' },
  async ({ open }) => {
    const first = await open({ game: 'maze' })
    await first.walk(`rl${FIRST_MAZE_WAY}`)
    await first.expectPhase('won')
    await first.button('Watch the replay').click()
    await expect(first.timeline).toBeVisible()
    await first.press('p')
    await expect(first.button('Play')).toBeVisible()
    await first.button('Keep this replay').click()
    await first.press('Escape')
    await expect(first.page.getByText('Your first record')).toBeVisible()
    // Winning again by Redo adds no second result.
    await first.press('z', 'y')
    await first.chooseFromMore('Records')
    await expect(first.page.locator('.ranking li')).toHaveCount(1)
    await first.quit()

    const arcade = await open()
    await arcade.button('Records').click()
    await arcade.dialog.getByRole('button', { name: 'Maze' }).click()
    await arcade.button('Starred').click()
    await arcade.button('Watch 49').click()
    await arcade.timeline.press('End')
    await arcade.button('Step back').click({ clickCount: 2 })
    await arcade.expectValue('moves', 47)
    await arcade.button('Take over').click()
    await expect(arcade.main).toHaveAttribute('data-screen', 'game')
    await arcade.press(...Array<string>(47).fill('z'))
    await arcade.walk(FIRST_MAZE_WAY)
    await expect(arcade.page.getByText('Your best is 49 · practice')).toBeVisible()

    await arcade.chooseFromMore('Race your best')
    await arcade.expectValue('moves', 0)
    await arcade.walk(FIRST_MAZE_WAY)
    await expect(arcade.page.getByText('New best! It was 49.')).toBeVisible()
  },
)
