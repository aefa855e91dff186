import type { Arcade } from '../support/arcade'
import { expect, test } from '../support/test'

const ROOM = ['#######', '#     #', '# @$  #', '#    .#', '#######']
const FILE = `Collection: <b>Rooms</b>\nAuthor: Quarterless\n\nOne\n${ROOM.join('\n')}\n\nBroken\n#####\n# $.#\n#####\n\nThree\n5#|#@$.#|5#\n`

/** The middle of a square on a board that fills its canvas. */
async function squareOf(
  { page }: Arcade,
  canvas: string,
  [width, height]: number[],
  x: number,
  y: number,
): Promise<[number, number]> {
  const box = (await page.locator(canvas).boundingBox())!
  const tile = Math.min(box.width / width, box.height / height)
  return [box.x + box.width / 2 + (x + 0.5 - width / 2) * tile, box.y + box.height / 2 + (y + 0.5 - height / 2) * tile]
}

test('a dropped collection is played by mouse, stays in the library once, and can be removed', async ({ open }) => {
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
  await second.button('More').click()
  await second.button('Watch your fewest pushes').click()
  await second.expectPhase('won')
  await second.button('More').click()
  await second.button('Library').click()
  await expect(second.page.locator('.collection').filter({ hasText: '<b>Rooms</b>' })).toHaveText([
    /by Quarterless1 of 3 solved/,
  ])
  await second.button('Remove <b>Rooms</b>').click()
  await second.button('Remove it?').click()
  await expect(second.page.locator('.collection')).toHaveCount(1)
})

test('pasted moves are played, typing drives nothing, and the slider goes through them', async ({ open }) => {
  const arcade = await open({ game: 'sokoban' })
  await arcade.button('More').click()
  await arcade.button('Paste Text').click()
  await arcade.page.keyboard.type('2r d u R')
  await arcade.button('Open').click()
  await arcade.expectValue('moves', 5)
  await arcade.page.getByRole('slider', { name: 'History' }).fill('2')
  await arcade.expectValue('moves', 2)
})

test('a draft outlives a restart, and is tested and saved', async ({ open }) => {
  const first = await open({ game: 'sokoban' })
  await first.button('More').click()
  await first.button('Editor').click()
  await expect(first.page.getByText('It has no keeper.')).toBeVisible()
  await first.button('keeper').click()
  await first.page.mouse.click(...(await squareOf(first, '.easel', [10, 8], 2, 2)))
  await first.press('ArrowRight', 'Digit3', 'ArrowRight', 'Digit4', 'ArrowDown', 'Digit3', 'z')
  await first.page.getByRole('textbox', { name: 'Title' }).fill('Nudge')
  await first.button('Rotate').click()
  await first.quit()

  const second = await open({ game: 'sokoban' })
  await second.button('More').click()
  await second.button('Editor').click()
  await expect(second.page.getByText('It can be solved.')).toBeVisible()
  await second.button('Save in My Levels').click()
  await second.button('Test play').click()
  await expect(second.button('Back to the editor')).toBeVisible()
  await second.walk('d')
  await second.expectPhase('won')
  await second.button('More').click()
  await second.button('Library').click()
  await expect(second.button(/My Levels/)).toContainText('1 of 1 solved')
  await second.press('Escape')
  await second.button('More').click()
  await second.button('Editor').click()
  await second.button('Remove from My Levels').click()
  await expect(second.page.getByRole('textbox', { name: 'Title' })).toHaveValue('Nudge')
  await second.button('Remove it?').click()
  await expect(second.page.getByRole('textbox', { name: 'Title' })).toHaveValue('')
})

test('hints finish a level from off the beaten way, and a lost position offers the way back', async ({ open }) => {
  const arcade = await open({ game: 'sokoban' })
  await arcade.page.keyboard.press('ControlOrMeta+,')
  await arcade.button('Games').click()
  await arcade.page.getByRole('switch', { name: 'Warn when a crate is stuck' }).uncheck()
  await arcade.press('Escape')
  await arcade.walk('rrdruu')
  await expect(arcade.page.locator('.banner-line')).toHaveCount(0)
  await arcade.press('h')
  await arcade.button(/^Go back/).click()
  await arcade.expectValue('pushes', 1)
  await expect(async () => {
    await arcade.press('h')
    expect(await arcade.main.getAttribute('data-phase')).toBe('won')
  }).toPass({ intervals: [50] })
  await expect(arcade.page.getByText('Your first record · hinted')).toBeVisible()
})

test('endless makes a level, Solve plays it out, and the next is another', async ({ open }) => {
  const arcade = await open({ mode: 'endless', seed: 'friday' })
  await arcade.expectGame('sokoban', 'playing')
  await arcade.button('More').click()
  await arcade.button('Solve it for me').click()
  await arcade.expectPhase('won')
  const par = await arcade.value('par')
  await arcade.page
    .getByRole('group', { name: 'Difficulty' })
    .getByRole('button', { name: 'More' })
    .click({ clickCount: 2 })
  await arcade.button('Next level').click()
  await arcade.expectAbove('par', par)
})

test('watching your own solution is no help, and pasting one on the solved level is', async ({ open }) => {
  const arcade = await open()
  await arcade.drop('room.xsb', ROOM.join('\n'))
  await arcade.expectGame('sokoban', 'playing')
  await arcade.dismissNotices()
  async function paste(moves: string) {
    await arcade.button('More').click()
    await arcade.button('Paste Text').click()
    await arcade.page.keyboard.type(moves)
    await arcade.button('Open').click()
  }
  async function watchFewestMoves() {
    await arcade.button('More').click()
    await arcade.button('Watch your fewest moves').click()
  }
  // A stroll is no help, and makes the solution long enough to be stopped.
  await paste('90(ud)')
  await arcade.expectValue('moves', 180)
  await arcade.walk('rrurd')
  await arcade.expectPhase('won')
  await watchFewestMoves()
  await arcade.expectPhase('playing')
  await arcade.expectAbove('moves', 0)
  await arcade.button('Stop').click()
  await arcade.button('Restart').click()
  await arcade.expectValue('moves', 0)
  await arcade.walk('rrurd')
  await arcade.expectPhase('won')
  await expect(arcade.page.getByText('played back')).toHaveCount(0)
  await arcade.press('z')
  await arcade.expectPhase('playing')
  await watchFewestMoves()
  await arcade.expectPhase('won')
  await arcade.expectValue('moves', 5)

  await paste('udRRurD')
  await arcade.expectValue('moves', 7)
  await expect(arcade.page.getByText('played back').first()).toBeVisible()
})

test('a level that starts lost says so once, and leaves the way back to the editor', async ({ open }) => {
  const arcade = await open()
  await arcade.drop('lost.xsb', '#####\n#$  #\n# @.#\n#####')
  await arcade.expectGame('sokoban', 'playing')
  await arcade.dismissNotices()
  await arcade.button('More').click()
  await arcade.button('Edit this level').click()
  await expect(arcade.button('Save in My Levels')).toBeEnabled()
  await arcade.button('Test play').click()
  await expect(arcade.page.getByRole('dialog')).toHaveCount(0)
  const banner = arcade.page.locator('.banner-line')
  await expect(banner).toContainText('no earlier position')
  await banner.getByRole('button', { name: 'Close' }).click()
  await arcade.walk('u')
  await arcade.expectValue('moves', 1)
  await expect(banner).toHaveText('Back to the editor')
})

test('a quick drag paints every square that it crosses, and is one undo', async ({ open }) => {
  const arcade = await open({ game: 'sokoban' })
  await arcade.button('More').click()
  await arcade.button('Editor').click()
  const { mouse } = arcade.page
  const at = (x: number, y: number) => squareOf(arcade, '.easel', [10, 8], x, y)
  await expect(arcade.page.locator('.easel')).toHaveAttribute('width')
  await mouse.click(...(await at(2, 2)))
  await arcade.press('Digit5', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Digit3', 'ArrowRight', 'Digit4')
  await expect(arcade.page.getByText('It can be solved.')).toBeVisible()
  await mouse.move(...(await at(1, 3)))
  await mouse.down()
  await mouse.move(...(await at(8, 3)))
  await mouse.up()
  await expect(arcade.page.getByText('out of the keeper’s reach')).toBeVisible()
  await arcade.press('z')
  await expect(arcade.page.getByText('It can be solved.')).toBeVisible()
})
