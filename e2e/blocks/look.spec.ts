import { expect, test } from '../support/test'

test('a skin is chosen by keyboard, shows at once in the trial and the well, and is kept', async ({ open }) => {
  const first = await open({ game: 'blocks', mode: 'marathon', seed: 'skins' })
  const { page } = first
  await first.expectPhase('ready')
  // The start screen's panel would hide the previews.
  await page.locator('.panel').evaluate((panel) => (panel.style.opacity = '0'))
  const picture = () => page.locator('.field canvas').screenshot({ animations: 'disabled' })
  const classicWell = await picture()
  await first.openSettings('Games')
  const trial = page.locator('.test-well image').first()
  const classicCell = await trial.getAttribute('href')
  await first.press('Escape')
  await expect.poll(async () => classicWell.equals(await picture())).toBe(true)

  await first.openSettings('Games')
  await first.button('Gems').focus()
  await first.press('ArrowRight', 'Enter')
  await expect(trial).not.toHaveAttribute('href', classicCell!)
  await first.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect.poll(async () => classicWell.equals(await picture())).toBe(false)
  await first.quit()

  const second = await open({ game: 'blocks', mode: 'marathon' })
  await second.openSettings('Games')
  await expect(second.button('Neon')).toHaveAttribute('aria-pressed', 'true')
})

test('Master fills the window’s height and counts a level a piece, and a pause in a drop draws no frames', async ({
  open,
}) => {
  const arcade = await open({ game: 'blocks', mode: 'master' })
  const { page } = arcade
  const window = await page.evaluate(() => ({ width: innerWidth, height: innerHeight }))
  expect(await page.locator('.blocks-scenery').boundingBox()).toMatchObject(window)
  expect((await page.locator('.field canvas').boundingBox())!.height).toBeCloseTo(window.height, -1)
  await expect(page.locator('.tray-label')).toHaveText(['Next'])
  await expect(page.locator('.ready .controls')).not.toContainText('Hold')

  await arcade.press('Space')
  await arcade.expectPhase('playing')
  expect(await arcade.framesAskedFor()).toBeGreaterThan(0)
  await arcade.expectValue('sectionEnd', 100)
  await expect(arcade.output('grade')).toHaveText('9')
  await page.keyboard.down('ArrowDown')
  await arcade.expectAbove('level', 1)
  await page.keyboard.up('ArrowDown')
  await arcade.press('Space', 'p')
  await arcade.expectPhase('paused')
  await expect.poll(() => arcade.framesAskedFor()).toBe(0)
})
