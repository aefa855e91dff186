import type { WebDriverArcade } from '../support/webdriver-arcade'
import { expect, test } from '../support/webdriver-test'

async function walkTwoSteps(arcade: WebDriverArcade) {
  await arcade.expectMain({ game: 'maze', phase: 'playing' })
  await arcade.tap('ArrowRight', 'ArrowRight')
  await expect.poll(() => arcade.hud()).toMatchObject({ moves: 2 })
}

/** Locks the saved runs until the page is left, so that a save is sure to be under way then. */
function delaySavesUntilLeaving(arcade: WebDriverArcade) {
  return arcade.driver.evaluate(async () => {
    const request = indexedDB.open('quarterless')
    await new Promise((resolve) => request.addEventListener('success', resolve))
    const transaction = request.result.transaction('runs', 'readwrite')
    const left = new AbortController()
    const keepBusy = () =>
      transaction.objectStore('runs').count().addEventListener('success', keepBusy, { signal: left.signal })
    keepBusy()
    addEventListener(
      'pagehide',
      () => {
        left.abort()
        transaction.abort()
      },
      { once: true },
    )
  })
}

test('a player who leaves for another address in play is not pulled back', async ({ open }) => {
  const arcade = await open({ game: 'maze' })
  await walkTwoSteps(arcade)
  // This keeps the page out of Firefox's back-forward cache, which takes only some pages.
  await arcade.driver.evaluate(() => addEventListener('unload', () => {}))

  await open()
  await arcade.expectMain({ screen: 'home' })
})

test('a page that was left in the middle of a save does not block the next, which has its moves', async ({ open }) => {
  const arcade = await open({ game: 'maze' })
  await arcade.expectMain({ phase: 'playing' })
  await delaySavesUntilLeaving(arcade)
  await walkTwoSteps(arcade)
  await arcade.tap('Escape')
  await arcade.expectMain({ phase: 'paused' })
  await expect.poll(() => arcade.driver.evaluate(() => history.state)).toEqual({ steps: 1 })

  // The same address would be a reload, which freezes no page.
  await open({ game: 'maze', mode: 'journey' })
  await expect.poll(() => arcade.hud()).toMatchObject({ moves: 2 })
})

test('Back returns to a pause, from which one more Back leads Home, and the run is saved', async ({ open }) => {
  const arcade = await open({ game: 'maze' })
  await arcade.expectMain({ phase: 'playing' })
  await delaySavesUntilLeaving(arcade)
  await walkTwoSteps(arcade)

  await arcade.leave()
  await arcade.driver.back()
  await arcade.expectMain({ game: 'maze', phase: 'paused' })
  await expect.poll(() => arcade.driver.evaluate(() => history.state)).toEqual({ steps: 1 })
  // WebKit's own Back button skips the entries of a game that an address opened, since no key led to them.
  await arcade.driver.evaluate(() => history.back())
  await arcade.expectMain({ screen: 'home' })
  // What waits here for the next launch is removed once the database has it.
  await expect.poll(() => arcade.driver.evaluate(() => Object.keys(localStorage).join())).not.toContain('unsaved')
})
