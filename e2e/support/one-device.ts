import { expect, type Locator, type Page } from '@playwright/test'
import { Finger } from './finger'
import { plugInPad } from './pad'

export const WAYS = { Right: [1, 0], Down: [0, 1], Left: [-1, 0], Up: [0, -1] } as const
export type Way = keyof typeof WAYS

/** A device does all that a player does, with no help from another. */
export interface Device {
  readonly isPointer?: boolean
  /** Reaches a button, and presses it. */
  choose(button: Locator): Promise<void>
  steer(way: Way): Promise<void>
  pause(): Promise<void>
}

/** No screen has this many stops. */
const MOST_STEPS = 60
const SWIPE_PIXELS = 70

const isFocused = (button: Locator) => button.evaluate((element) => element === document.activeElement)
const pauseButton = (page: Page) => page.locator('[data-command="game.pause"]:visible').last()

/** Moves the focus by arrows, as a player would: towards the button, and by another way from a place seen before. */
async function walkFocusTo(button: Locator, step: (way: Way) => Promise<unknown>) {
  await expect(button).toBeEnabled()
  const visits = new Map<string, number>()
  for (let steps = 0; steps < MOST_STEPS && !(await isFocused(button)); steps++) {
    const { place, dx, dy } = await button.evaluate((element) => {
      const focused = document.activeElement!
      const [from, to] = [focused, element].map((each) => each.getBoundingClientRect())
      const gap = (start: 'left' | 'top', end: 'right' | 'bottom') =>
        Math.max(0, to[start] - from[end] + 1) - Math.max(0, from[start] - to[end] + 1)
      return {
        place: `${from.x} ${focused.outerHTML.slice(0, 200)} ${focused.textContent}`,
        dx: gap('left', 'right'),
        dy: gap('top', 'bottom'),
      }
    })
    const progress = (way: Way) => WAYS[way][0] * dx + WAYS[way][1] * dy
    const ways = (Object.keys(WAYS) as Way[]).sort((one, other) => progress(other) - progress(one))
    const seen = visits.get(place) ?? 0
    visits.set(place, seen + 1)
    await step(ways[seen % ways.length])
  }
  await expect(button).toBeFocused({ timeout: 1000 })
}

export function keyboard(page: Page, keys = (way: Way) => `Arrow${way}`): Device {
  return {
    async choose(button) {
      await walkFocusTo(button, (way) => page.keyboard.press(`Arrow${way}`))
      await page.keyboard.press('Enter')
    },
    steer: (way) => page.keyboard.press(keys(way)),
    pause: () => page.keyboard.press('Escape'),
  }
}

export async function pad(page: Page, index = 0) {
  const { press } = await plugInPad(page, { index })
  return {
    press,
    async choose(button) {
      await walkFocusTo(button, press)
      await press('A')
    },
    steer: press,
    pause: () => press('Start'),
  } satisfies Device & { press: unknown }
}

/** A pointer steers on the middle of the playfield, or on a player's side of the window. */
async function startOf(page: Page, player?: number) {
  const { x, y, width, height } = (await page.locator('.field').boundingBox())!
  // The middle of a Sokoban room may hold a crate, which a stroke would drag.
  if ((await page.locator('main').getAttribute('data-game')) === 'sokoban') return { x: x + width / 2, y: y + 8 }
  return { x: player ? (page.viewportSize()!.width * (2 * player - 1)) / 4 : x + width / 2, y: y + height / 2 }
}

export function mouse(page: Page, player?: number): Device {
  return {
    isPointer: true,
    choose: (button) => button.click(),
    async steer(way) {
      const { x, y } = await startOf(page, player)
      await page.mouse.move(x, y)
      await page.mouse.down()
      await page.mouse.move(x + WAYS[way][0] * SWIPE_PIXELS, y + WAYS[way][1] * SWIPE_PIXELS, { steps: 4 })
      await page.mouse.up()
    },
    pause: () => pauseButton(page).click(),
  }
}

export async function touch(page: Page, player?: number): Promise<Device> {
  const finger = await Finger.on(page)
  return {
    isPointer: true,
    choose: (button) => button.tap(),
    async steer(way) {
      await finger.downAt(await startOf(page, player))
      await finger.move(WAYS[way][0] * SWIPE_PIXELS, WAYS[way][1] * SWIPE_PIXELS, 200)
      await finger.up()
    },
    pause: () => pauseButton(page).tap(),
  }
}
