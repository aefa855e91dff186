import { pairKey } from '#engine/storage/run-keys'
import { FIRST_PROFILE } from '#shared/stored/profiles'
import { expect, test } from '../support/test'

const KEY = `shooter.campaign.${pairKey([{ profile: FIRST_PROFILE }, {}])}`

test('two fly at once, by keys and by touch, and continue after a restart', async ({ open }) => {
  const first = await open({ game: 'shooter', mode: 'campaign', players: '2' })
  const { page } = first
  await first.expectPhase('ready')
  await first.press('Space')
  await first.expectPhase('playing')

  const held = ['KeyW', 'KeyF', 'ArrowLeft', 'Period']
  for (const key of held) await page.keyboard.down(key)
  await first.press('Slash', 'KeyH')
  await first.expectValue('bombs', 2, 2)
  await first.expectValue('bombs', 3, 1)
  await expect(first.button('Focus').first()).toHaveAttribute('aria-pressed', 'true')
  await expect(first.button('Focus').last()).toHaveAttribute('aria-pressed', 'false')
  for (const key of held) await page.keyboard.up(key)

  const [width, height] = await page.evaluate(() => [innerWidth, innerHeight])
  const field = (await page.locator('.field').boundingBox())!
  const session = await page.context().newCDPSession(page)
  const fingers = (dy: number) =>
    [-1, 1].map((side, id) => ({ id, x: width / 2 + side * 60, y: height / 2 + side * dy }))
  await session.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 })
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(0) })
  await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(field.width / 8) })
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await first.press('Escape')
  await first.expectPhase('paused')

  const inputsOf = async (player: number) =>
    (await first.savedLog(KEY)).filter((input) => input.player === player).map(({ action, args }) => [action, ...args])
  await expect.poll(() => inputsOf(1)).toEqual([['+up'], ['+slow'], ['focus'], ['-up'], ['-slow'], ['drag', 0, -60]])
  await expect.poll(() => inputsOf(2)).toEqual([['+left'], ['+slow'], ['bomb'], ['-left'], ['-slow'], ['drag', 0, 60]])
  const left = await first.hud()
  await first.quit()

  const second = await open({ game: 'shooter', mode: 'campaign', players: '2' })
  await second.expectPhase('paused')
  expect(await second.hud()).toEqual(left)
  await second.expectValue('bombs', 2, 2)
})
