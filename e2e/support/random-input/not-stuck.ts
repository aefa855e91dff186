import { expect } from '@playwright/test'
import type { Desktop } from '../desktop'
import { ARROWS } from './devices'
import { isInPlay, placeOf, type Place } from './places'

const MAX_PRESSES = 12
/** A press that changes nothing for this long is made again. It may have closed something within a dialog. */
const PATIENCE_MS = 5000
const WAY_OUT_OF_PAUSE = ':is(.panel, .picture-buttons) [data-command="game.home"], .panel.attempt button'

/** Makes a press for wherever the app is, again and again, until it has arrived. */
async function pressUntil(
  { page }: Desktop,
  hasArrived: (place: Place) => boolean,
  press: (place: Place) => Promise<unknown>,
) {
  const way = [await placeOf(page)]
  while (!hasArrived(way.at(-1)!) && way.length <= MAX_PRESSES) {
    await press(way.at(-1)!)
    await page
      .waitForFunction((left) => JSON.stringify(watcher.here()) !== left, JSON.stringify(way.at(-1)), {
        timeout: PATIENCE_MS,
      })
      .catch(() => {})
    way.push(await placeOf(page))
  }
  expect(hasArrived(way.at(-1)!), `stuck after ${way.map((place) => JSON.stringify(place)).join('\n')}`).toBe(true)
}

/** Checks that a few presses of Back lead Home from wherever the app is, and that a game then starts. */
export async function expectNotStuck(arcade: Desktop) {
  const { page } = arcade
  const click = async (selector: string) => {
    await arcade.dismissNotices()
    // The screen may change under the click, and the next round then tries again.
    await page
      .locator(selector)
      .last()
      .click({ timeout: PATIENCE_MS })
      .catch(() => {})
  }
  const isHome = ({ screen, dialog }: Place) => screen === 'home' && !dialog
  // Esc is Back, except that it resumes a paused game, whose panel has a button instead.
  const goBack = ({ screen, phase, dialog }: Place) =>
    screen === 'game' && phase === 'paused' && !dialog ? click(WAY_OUT_OF_PAUSE) : arcade.press('Escape')
  async function goOn(place: Place) {
    if (isHome(place)) await click('.card')
    else if (place.phase === 'ready' && !place.dialog) await arcade.press('Space')
    else if (place.phase !== 'countdown') await arcade.press('Escape')
  }

  await Promise.all(ARROWS.map((key) => page.keyboard.up(`Arrow${key}`)))
  await pressUntil(arcade, isHome, goBack)
  await pressUntil(arcade, isInPlay, goOn)
}
