import { PHONE } from '../support/finger'
import { layoutFaults } from '../support/layout'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

const SCREENS = [
  { width: 320, height: 568, insets: { top: 0, right: 0, bottom: 0, left: 0 } },
  { width: 568, height: 320, insets: { top: 0, right: 0, bottom: 0, left: 0 } },
  { width: 393, height: 852, insets: { top: 59, right: 0, bottom: 34, left: 0 } },
  { width: 852, height: 393, insets: { top: 0, right: 59, bottom: 21, left: 59 } },
]

test('on each screen, with or without a notch, every target is 44 px and in the safe area', async ({ web }) => {
  const arcade = await web({}, PHONE)
  const { page } = arcade
  const session = await arcade.context.newCDPSession(page)
  for (const { insets, ...viewport } of SCREENS) {
    await page.setViewportSize(viewport)
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets })
    const message = `at ${viewport.width} by ${viewport.height}`
    const misplaced = () =>
      page.locator('main :is(button, canvas):visible').evaluateAll(
        (elements: HTMLElement[], safe) =>
          elements.flatMap((element) => {
            const { left, top, right, bottom } = element.getBoundingClientRect()
            const inside =
              left >= safe.left &&
              top >= safe.top &&
              right <= innerWidth - safe.right &&
              bottom <= innerHeight - safe.bottom
            return inside && Math.min(element.offsetWidth, element.offsetHeight) >= 44
              ? []
              : [element.outerHTML.slice(0, 90)]
          }),
        insets,
      )
    for (const title of ['Falling Blocks', 'Sokoban', 'Maze', 'Plane Fight']) {
      await expect.poll(misplaced, message).toEqual([])
      await arcade.card(title).tap()
      await expect(arcade.main).toHaveAttribute('data-screen', 'game')
      await expect.poll(misplaced, message).toEqual([])
      await page.evaluate(() => history.back())
      if (title === 'Sokoban' || title === 'Maze') await arcade.button('Quit to Home').tap()
      await arcade.expectHome()
    }
  }
})

test('Back leads out of a dialog, to a pause, then Home, and the screen stays awake only in play', async ({ web }) => {
  const arcade = await web({}, PHONE)
  const locks = await arcade.page.evaluateHandle(() => {
    const held = { count: 0 }
    navigator.wakeLock.request = async () =>
      (held.count++, { release: async () => void (held.count -= 1) }) as WakeLockSentinel
    return held
  })
  const expectLocks = (count: number) => expect.poll(() => locks.evaluate((held) => held.count)).toBe(count)
  await arcade.card('Plane Fight').tap()
  await arcade.button('Start').tap()
  await expectLocks(1)
  await arcade.page.goBack()
  await arcade.expectPhase('paused')
  await expectLocks(0)
  await arcade.button('Settings').tap()
  await arcade.page.goBack()
  await expect(arcade.dialog).toHaveCount(0)
  await arcade.expectPhase('paused')
  await arcade.page.goBack()
  await arcade.expectHome()
})

test('hiding the tab pauses and saves', async ({ web }) => {
  const arcade = await web({ game: 'maze' })
  await arcade.walk('rr')
  await arcade.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true })
    document.dispatchEvent(new Event('visibilitychange'))
  })
  await arcade.expectPhase('paused')
  await expect.poll(() => arcade.savedInputs('maze.journey.first-hedges')).toEqual(['right', 'right'])
})

test('blocked storage gives one message, and play goes on', async ({ web, site }) => {
  const arcade = await web()
  await arcade.page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied', 'SecurityError')
    }
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get })
  })
  await arcade.page.goto(`${site}?game=sokoban`)
  await expect(arcade.alert).toHaveText([/cannot be saved \(Access is denied\)/])
  await arcade.expectPhase('playing')
  await arcade.walk('rrrrrr')
  await arcade.button('Next level').click()
  await arcade.expectValue('level', 2)
  await expect(arcade.alert).toHaveCount(1)
})

test("an error leaves a panel's buttons clear, either way up", async ({ web }) => {
  const arcade = await web({ mode: 'sprint' }, { viewport: { width: 320, height: 568 } })
  await arcade.drop('notes.txt', 'This is no level.')
  await expect(arcade.alert).toBeVisible()
  expect(await layoutFaults(arcade.page)).toEqual([])
  await arcade.page.setViewportSize({ width: 568, height: 320 })
  await expect.poll(() => layoutFaults(arcade.page)).toEqual([])
})
