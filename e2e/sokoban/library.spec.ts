import { squareOf } from '../support/squares'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

const ROOM = ['#######', '#     #', '# @$  #', '#    .#', '#######']
const FILE = `Collection: <b>Rooms</b>\nAuthor: Quarterless\n\nOne\n${ROOM.join('\n')}\n\nBroken\n#####\n# $.#\n#####\n\nThree\n5#|#@$.#|5#\n`

test(
  'a dropped collection is played by mouse, stays in the library once, and can be removed',
  { tag: '@desktop' },
  async ({ open }) => {
    const first = await open()
    await first.drop('rooms.sok', FILE)
    await first.expectGame('sokoban', 'playing')
    await expect(first.alert).toHaveText('Level 2 (Broken) cannot be played. It has no keeper.')
    await first.dismissNotices()
    const { mouse } = first.page
    const at = (x: number, y: number) => squareOf(first, 'canvas', [7, 5], x, y)
    await mouse.click(...(await at(4, 2)))
    await first.expectValue('moves', 4)
    await first.press('z')
    await first.expectValue('moves', 0)

    await mouse.click(...(await at(3, 2)))
    await mouse.click(...(await at(1, 1)))
    await expect(first.page.getByText('can no longer be won')).toBeVisible()
    await first.press('ArrowRight', 'u')
    await first.expectValue('moves', 0)

    await mouse.move(...(await at(3, 2)))
    await mouse.down()
    await mouse.move(...(await at(5, 3)), { steps: 3 })
    await mouse.up()
    await first.button('Next level').click()
    await first.expectValue('level', 3)
    await first.quit()

    const second = await open()
    await second.drop('bare.txt', FILE.replaceAll(/^[A-Z].*\n/gm, '').replaceAll('\n', '\r\n'))
    await second.expectValue('level', 3)
    await second.dismissNotices()
    await second.button('Levels').click()
    await second.button(/^Level 1 /).click()
    await second.expectValue('level', 1)
    await second.chooseFromMore('Watch your fewest pushes')
    await second.expectPhase('won')
    await second.chooseFromMore('Library')
    await expect(second.page.locator('.entry').filter({ hasText: '<b>Rooms</b>' })).toHaveText([
      /by Quarterless1 of 3 solved/,
    ])
    await second.button('Remove <b>Rooms</b>').click()
    await second.button('Remove it?').click()
    await expect(second.page.locator('.entry')).toHaveCount(1)
  },
)

test('a draft outlives a restart, and is tested and saved', { tag: '@desktop' }, async ({ open }) => {
  const first = await open({ game: 'sokoban' })
  await first.chooseFromMore('Editor')
  await expect(first.page.getByText('It has no keeper.')).toBeVisible()
  await first.button('keeper').click()
  await first.page.mouse.click(...(await squareOf(first, '.editor-canvas', [10, 8], 2, 2)))
  await first.press('ArrowRight', 'Digit3', 'ArrowRight', 'Digit4', 'ArrowDown', 'Digit3', 'z')
  await first.page.getByRole('textbox', { name: 'Title' }).fill('Nudge')
  await first.button('Rotate').click()
  await first.quit()

  const second = await open({ game: 'sokoban' })
  await second.chooseFromMore('Editor')
  await expect(second.page.getByText('It can be solved.')).toBeVisible()
  await second.button('Save in My Levels').click()
  await second.button('Test play').click()
  await expect(second.button('Back to the editor')).toBeVisible()
  await expect(second.page.locator('output[name="level"]')).toHaveText('Nudge')
  await second.walk('d')
  await second.expectPhase('won')
  await expect(second.page.locator('.verdict')).toHaveCount(0)
  await second.chooseFromMore('Library')
  await expect(second.button(/^My Levels/)).toContainText('0 of 1 solved')
  await second.press('Escape')
  await second.chooseFromMore('Editor')
  await second.button('Remove from My Levels').click()
  await expect(second.page.getByRole('textbox', { name: 'Title' })).toHaveValue('Nudge')
  await second.button('Remove it?').click()
  await expect(second.page.getByRole('textbox', { name: 'Title' })).toHaveValue('')
})
