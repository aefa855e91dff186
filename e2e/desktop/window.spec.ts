import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { openWaylandDisplay } from '../../tools/testing/display'
import { FIRST_MAZE_WAY } from '../../tools/testing/keys'
import { findProgram } from '../../tools/testing/runtimes'
import { Desktop, electronArguments } from '../support/desktop'
import { expect, test } from '../support/test'

test.use({ density: 1 })

const boundsOf = async (arcade: Desktop) => (await arcade.window()).evaluate((window) => window.getBounds())
const isFullScreen = async (arcade: Desktop) => (await arcade.window()).evaluate((window) => window.isFullScreen())

test('the window comes back with its size, its place and full screen, and keeps its menu bar', async ({ desktop }) => {
  const first = await desktop()
  const window = await first.window()
  await expect.poll(() => window.evaluate((it) => it.isVisible())).toBe(true)
  await window.evaluate((it) => it.setBounds({ x: 90, y: 110, width: 820, height: 610 }))
  await expect.poll(() => first.page.evaluate(() => outerWidth)).toBeLessThan(850)
  const left = await boundsOf(first)
  await first.quit()

  const second = await desktop()
  await expect.poll(() => boundsOf(second)).toEqual(left)
  await second.menu('app.fullScreen')
  await expect.poll(async () => (await second.menuItem('app.fullScreen')).checked).toBe(true)
  await second.quit()

  const third = await desktop()
  await expect.poll(() => isFullScreen(third)).toBe(true)
  await expect.poll(async () => (await third.menuItem('app.fullScreen')).checked).toBe(true)
  await third.menu('app.fullScreen')
  await expect.poll(() => isFullScreen(third)).toBe(false)
  await expect.poll(async () => (await third.window()).evaluate((it) => it.isMenuBarVisible())).toBe(true)
})

test('under Wayland the window appears, and a maze is won in it', async ({ folder, watch }) => {
  test.skip(!findProgram('weston') && !process.env.NO_SKIP, 'It needs Linux with weston.')
  const display = await openWaylandDisplay()
  try {
    const arcade = await watch(await Desktop.open(folder, display.env, ['--ozone-platform=wayland', '--game=maze']))
    await expect.poll(async () => (await arcade.window()).evaluate((window) => window.isVisible())).toBe(true)
    await arcade.frames(5)
    await arcade.walk(FIRST_MAZE_WAY)
    await arcade.expectPhase('won')
    await arcade.quit()
  } finally {
    display.close()
  }
})

test('when Windows asks to end the session, the run is paused and saved and the window stays', async ({ desktop }) => {
  const arcade = await desktop({ game: 'blocks' })
  await arcade.press('Space', 'Space')
  await (await arcade.window()).evaluate((window) => window.emit('query-session-end'))
  await arcade.expectPhase('paused')
  await expect.poll(() => arcade.savedInputs('blocks.marathon')).toEqual(['drop'])
})

test('a window that was left on a display that has gone is brought back', async ({ desktop, folder }) => {
  writeFileSync(
    join(folder, 'window.json'),
    JSON.stringify({ version: 1, bounds: { x: 30_000, y: -9000, width: 800, height: 600 } }),
  )
  const bounds = await boundsOf(await desktop())
  expect(bounds).toMatchObject({ width: 800, height: 600 })
  expect(Math.max(Math.abs(bounds.x), Math.abs(bounds.y))).toBeLessThan(4000)
})

test('a second launch switches the first and exits', async ({ desktop, folder, display }) => {
  const arcade = await desktop({ game: 'maze' })
  const second = spawnSync(process.env.ELECTRON_PATH!, electronArguments(folder, ['--game=sokoban']), {
    env: display.env,
  })
  expect(second.status).toBe(0)
  await arcade.expectGame('sokoban', 'playing')
})

const INTERRUPTIONS: Record<string, (arcade: Desktop) => Promise<unknown>> = {
  'another window takes the focus': ({ app }) =>
    app.evaluate(({ BaseWindow }) => new BaseWindow({ width: 200, height: 200 }).focus()),
  'the window is minimised': async (arcade) => (await arcade.window()).evaluate((window) => window.minimize()),
  'the computer sleeps': ({ app }) => app.evaluate(({ powerMonitor }) => powerMonitor.emit('suspend')),
  'a menu opens, as macOS reports it': ({ app }) =>
    app.evaluate(({ Menu }) =>
      ['menu-will-show', 'menu-will-close'].map((name) => Menu.getApplicationMenu()!.emit(name)),
    ),
  'the WebGL context is lost': (arcade) => arcade.loseWebGL(),
}

test('a run pauses at each interruption, and lets go of its keys', async ({ desktop }) => {
  const arcade = await desktop({ game: 'blocks' })
  await arcade.expectFocus()
  await arcade.press('Space')
  for (const [when, interrupt] of Object.entries(INTERRUPTIONS))
    await test.step(`when ${when}`, async () => {
      await arcade.expectFocus()
      const before = await arcade.value('score')
      await arcade.page.keyboard.down('ArrowDown')
      await arcade.expectAbove('score', before)
      await interrupt(arcade)
      await arcade.expectPhase('paused')

      const { score, time } = await arcade.hud()
      await (await arcade.window()).evaluate((window) => (window.restore(), window.focus()))
      await expect(async () => {
        await arcade.menu('game.resume')
        await expect(arcade.main).toHaveAttribute('data-phase', 'playing', { timeout: 4000 })
      }).toPass()
      await arcade.expectAbove('time', time + 300)
      await arcade.expectValue('score', score)
      await arcade.page.keyboard.up('ArrowDown')
    })
})

test('the window can be made narrow and wide again under a start panel and under a result', async ({ desktop }) => {
  const arcade = await desktop({ game: 'blocks', mode: 'sprint' })
  const window = await arcade.window()
  async function resizeBothWays() {
    for (const size of [
      [420, 540],
      [1000, 700],
    ]) {
      await window.evaluate((each, [width, height]) => each.setContentSize(width, height), size)
      await expect.poll(() => arcade.page.evaluate(() => innerWidth)).toBe(size[0])
      await expect(arcade.page.locator('.panel > .primary')).toBeInViewport()
    }
  }
  await resizeBothWays()
  await arcade.press('Space')
  await arcade.expectPhase('playing')
  await arcade.topOut()
  await resizeBothWays()
})
