import { replayOf } from '#engine/runtime/replay-timeline'
import { Run } from '#engine/session/run'
import { writeReplay } from '#shared/stored/replay'
import { EXPERT, flyUntil } from '../../src/renderer/games/shooter/bot/autopilot'
import { rulesOf } from '../../src/renderer/games/shooter/campaign'
import { useFixedClock } from '../../tools/testing/input-driver'
import { Finger } from '../support/finger'
import { plugInPad } from '../support/pad'
import { importProgress } from '../support/shooter-progress'
import { expect, test } from '../support/test'

test(
  'the campaign fills the window, scores, bombs, focuses, and continues after a restart',
  { tag: '@desktop' },
  async ({ open }) => {
    const first = await open({ mode: 'campaign' })
    const { page } = first
    const [width, height] = await page.evaluate(() => [innerWidth, innerHeight])
    expect(await page.locator('canvas').boundingBox()).toEqual({ x: 0, y: 0, width, height })
    const field = (await page.locator('.field').boundingBox())!
    expect([field.y, field.height]).toEqual([expect.closeTo(0, 0), expect.closeTo(height, 0)])

    await first.press('Space')
    await first.expectAbove('score', 0)
    const bombs = await first.value('bombs')
    await first.press('Space')
    await first.expectValue('bombs', bombs - 1)
    await first.button('Focus').click()
    await expect(first.button('Focus')).toHaveAttribute('aria-pressed', 'true')
    await first.press('KeyX')
    await expect(first.button('Focus')).toHaveAttribute('aria-pressed', 'false')
    // A drag is measured against the field, which is 480 units wide, and not against the canvas.
    await (await Finger.on(page)).swipe(0, field.width / 4, 200)
    await first.press('Escape')
    const dragged = async () =>
      (await first.savedLog('shooter.campaign')).reduce((sum, { args }) => sum + (args[1] ?? 0), 0)
    await expect.poll(dragged).toBe(120)
    const left = await first.hud()
    await first.quit()

    const second = await open({ game: 'shooter' })
    await second.expectPhase('paused')
    expect(await second.hud()).toEqual(left)
    // A paused game draws no frames, so the arrival of the stage's art must ask for one.
    await expect.poll(() => second.framesAskedFor()).toBe(0)
    await expect(second.page.locator('canvas')).not.toHaveAttribute('aria-busy')
  },
)

test('the lists of stages and attacks show progress, and work by keys, pad and touch', async ({ open }) => {
  const arcade = await open()
  const { page } = arcade
  const dialog = page.getByRole('dialog')
  const entry = (name: string) => dialog.getByRole('button', { name })
  async function openMode(name: RegExp) {
    await arcade.button('Modes').last().click()
    await dialog.getByRole('button', { name }).click()
    await expect(page.locator('.prompt')).toBeFocused()
  }
  await importProgress(arcade)

  await openMode(/^Campaign/)
  await arcade.press('ArrowUp', 'Enter')
  await expect(entry('The Coast')).toBeFocused()
  await expect(entry('The Coast').getByRole('img', { name: 'Cadet: No hit, 90% destroyed' })).toBeVisible()
  await arcade.press('ArrowDown', 'Enter')
  await expect(entry('The City Not reached yet')).toBeFocused()
  await arcade.press('ArrowUp', 'ArrowRight', 'Enter')
  await expect(arcade.button('Stage The Farmland')).toBeFocused()
  await arcade.expectValue('level', 2)

  await openMode(/^Practice/)
  const finger = await Finger.on(page)
  await finger.tap(arcade.button('Attack Skipping Stones'))
  await expect(entry('Broadside')).toContainText(/Beaten 4 of 12\s*Best 12,000/)
  await expect(dialog).not.toContainText('Bow Wave')
  await finger.tap(entry('Broadside'))
  await expect(arcade.button('Attack Broadside')).toBeFocused()

  const pad = await plugInPad(page)
  await pad.press('A')
  await expect(entry('Broadside')).toBeFocused()
  await pad.press('Down', 'A')
  await expect(arcade.button('Attack Depth Charges')).toBeFocused()
  await pad.press('Start')
  await arcade.expectPhase('playing')
})

test('Endless and Boss Rush are flown with the chosen plane', async ({ open }) => {
  const arcade = await open({ game: 'shooter', mode: 'endless' })
  await arcade.page.getByRole('group', { name: 'Plane' }).getByRole('button', { name: 'More' }).click()
  await expect(arcade.page.locator('.ready')).toContainText(/Swift.*The fastest/)
  await arcade.press('Space')
  await expect(arcade.page.locator('.hud')).toContainText('Round1')
  await arcade.expectAbove('score', 0)

  await arcade.button('Modes').last().click()
  await arcade.button(/^Boss Rush/).click()
  await arcade.expectPhase('ready')
  await arcade.press('Space')
  await expect(arcade.page.locator('.field')).toContainText('Leviathan')
})

test('on a very slow machine, the next stage begins while the last boss is still sinking', async ({ open }) => {
  const setup = { mode: 'boss-rush', difficulty: 0, plane: 0, start: 1 }
  const header = { id: 'rush', game: 'shooter', mode: setup.mode, rules: 1, seed: 'rush', seedChosen: false, setup }
  const run = new Run(rulesOf('boss-rush'), header)
  while (!run.state.boss?.exit) flyUntil(run, run.time + 100, EXPERT)

  const arcade = await open()
  await arcade.drop('rush.qreplay', writeReplay(replayOf(run)))
  await arcade.timeline.press('End')
  await arcade.button('Take over').click()
  await expect(arcade.main).toHaveAttribute('data-screen', 'game')
  // Effects fall behind the game's own clock when frames take this long.
  await useFixedClock(arcade.page, 400)
  await arcade.expectValue('level', 2)
  await expect(arcade.page.locator('canvas')).not.toHaveAttribute('aria-busy')
  await arcade.expectAbove('time', (await arcade.value('time')) + 1000)
  await expect(arcade.alert).toHaveCount(0)
})
