import type { Arcade } from '../support/arcade'
import { squareOf } from '../support/squares'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

const ROOM = ['#######', '#     #', '# @$  #', '#    .#', '#######']

async function pasteMoves(arcade: Arcade, moves: string) {
  await arcade.chooseFromMore('Paste Text')
  // The dialog is loaded on demand, and keys that come before it are not typed into it.
  await expect(arcade.dialog.getByRole('textbox')).toBeFocused()
  await arcade.page.keyboard.type(moves)
  await arcade.button('Open').click()
}

test('pasted moves are played and scrubbed, and in the editor a quick drag paints all that it crosses', async ({
  open,
}) => {
  const arcade = await open({ game: 'sokoban' })
  // A lower window would hide the history slider.
  await arcade.page.setViewportSize({ width: 1000, height: 750 })
  await pasteMoves(arcade, '2r d u R')
  await arcade.expectValue('moves', 5)
  await arcade.page.getByRole('slider', { name: 'History' }).fill('2')
  await arcade.expectValue('moves', 2)

  await arcade.chooseFromMore('Editor')
  const { mouse } = arcade.page
  const at = (x: number, y: number) => squareOf(arcade, '.editor-canvas', [10, 8], x, y)
  await expect(arcade.page.locator('.editor-canvas')).toHaveAttribute('width')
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

test('hints finish a level from a position off its stored solution, and a lost position offers the way back', async ({
  open,
}) => {
  const arcade = await open({ game: 'sokoban' })
  await arcade.openSettings('Games')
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

test('endless makes a level, Solve plays it out, and the next is another', { tag: '@desktop' }, async ({ open }) => {
  const arcade = await open({ mode: 'endless', seed: 'friday' })
  await arcade.expectGame('sokoban', 'playing')
  await arcade.chooseFromMore('Solve it for me')
  await arcade.expectPhase('won')
  const par = await arcade.value('par')
  await arcade.page
    .getByRole('group', { name: 'Difficulty' })
    .getByRole('button', { name: 'More' })
    .click({ clickCount: 2 })
  await arcade.button('Make a new one').click()
  await arcade.expectAbove('par', par)
})

test('watching your own solution is no help, and pasting one on the solved level is', async ({ open }) => {
  const arcade = await open()
  await arcade.drop('room.xsb', ROOM.join('\n'))
  await arcade.expectGame('sokoban', 'playing')
  await arcade.dismissNotices()
  async function watchFewestMoves() {
    await arcade.chooseFromMore('Watch your fewest moves')
  }
  // Pasted moves that push nothing are no assist, and make the solution long enough to be stopped.
  await pasteMoves(arcade, '90(ud)')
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

  await pasteMoves(arcade, 'udRRurD')
  await arcade.expectValue('moves', 7)
  await expect(arcade.page.getByText('played back').first()).toBeVisible()
})

async function openMoreOn(arcade: Arcade, level: string) {
  await arcade.drop('level.xsb', level)
  await arcade.expectGame('sokoban', 'playing')
  await arcade.dismissNotices()
  await arcade.button('More').click()
}

test('a level that starts lost says so once, and leaves the way back to the editor', async ({ open }) => {
  const arcade = await open()
  await openMoreOn(arcade, '#####\n#$  #\n# @.#\n#####')
  await arcade.button('Edit this level').click()
  await expect(arcade.button('Save in My Levels')).toBeEnabled()
  await arcade.button('Test play').click()
  await expect(arcade.dialog).toHaveCount(0)
  const banner = arcade.page.locator('.banner-line')
  await expect(banner).toContainText('no earlier position')
  await banner.getByRole('button', { name: 'Close' }).click()
  await arcade.walk('u')
  await arcade.expectValue('moves', 1)
  await expect(banner).toHaveText('Back to the editor')
})

test('More offers only what there is, and a test play leads back to the editor', async ({ open }) => {
  const arcade = await open()
  await openMoreOn(arcade, '#####\n#@$.#\n#####')
  await expect(arcade.button('Copy the level')).toBeVisible()
  await expect(arcade.button(/^Watch|^Copy your/)).toHaveCount(0)
  await arcade.button('Edit this level').click()
  await arcade.button('Test play').click()
  await expect(arcade.page.locator('.banner-line')).toHaveText('Back to the editor')
  await arcade.walk('r')
  await arcade.page.getByRole('region', { name: 'Solved!' }).getByText('Back to the editor').click()
  await expect(arcade.page.getByRole('dialog', { name: 'Editor' })).toBeVisible()
})

test('each pack’s scenery fills the window and follows the theme, and a level’s idea waits for its result', async ({
  open,
}) => {
  const arcade = await open({ game: 'sokoban' })
  const { page } = arcade
  const scenery = page.locator('.sokoban-scenery img')
  await page.emulateMedia({ colorScheme: 'dark' })
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
  const warehouse = (await scenery.getAttribute('src'))!
  await page.emulateMedia({ colorScheme: 'light' })
  await expect(scenery).not.toHaveAttribute('src', warehouse)

  await page.locator('[data-command="game.levels"]').click()
  await page.locator('dialog .tabs button', { hasText: 'Harbour' }).click()
  await page.getByRole('button', { name: /^Level 161\b/ }).click()
  const sea = /%2349aecb/
  await expect(scenery).toHaveAttribute('src', sea)
  const window = await page.evaluate(() => ({ x: 0, y: 0, width: innerWidth, height: innerHeight }))
  expect(await scenery.boundingBox()).toEqual(window)

  await page.emulateMedia({ contrast: 'more' })
  await expect(scenery).toHaveCount(0)
  await arcade.walk('u')
  await arcade.expectValue('moves', 1)

  await arcade.command('game.levels').click()
  await arcade.button('Greenhouse').click()
  await arcade.button(/Level 153/).click()
  await expect(arcade.page.getByText('One crate is home already.')).toBeAttached()
  await expect(arcade.page.getByText('The finished crate is a door')).toHaveCount(0)
  await arcade.walk('ururrdurrdllluldrrddlddruuu')
  await arcade.expectPhase('won')
  await expect(arcade.page.locator('.idea-note')).toContainText('The finished crate is a door')
})
