import type { CDPSession, Locator, Page } from '@playwright/test'

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true }

export const SMALL_PHONE_SIZES = { upright: { width: 320, height: 568 }, sideways: { width: 568, height: 320 } }
export const SMALL_PHONE = { ...PHONE, viewport: SMALL_PHONE_SIZES.upright }

type Point = { x: number; y: number }

/** A finger sends real touch events. Each carries its own time, so a flick is a flick however slow the machine is. */
export class Finger {
  #at = { x: 0, y: 0 }
  #time = 0

  constructor(
    readonly page: Page,
    readonly session: CDPSession,
  ) {}

  static async on(page: Page) {
    const session = await page.context().newCDPSession(page)
    await session.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 })
    return new Finger(page, session)
  }

  async down(target: Locator = this.page.locator('.field'), fingers = 1) {
    await target.hover({ trial: true })
    const box = (await target.boundingBox())!
    await this.downAt({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, fingers)
  }

  async downAt(point: Point, fingers = 1) {
    this.#at = point
    // A gesture's times run ahead of its sending, so it starts in the past, and too long after the last for a double tap.
    this.#time = Math.max(this.#time + 400, Date.now() - 1500)
    await this.#send('touchStart', [this.#at, { x: this.#at.x + 60, y: this.#at.y }].slice(0, fingers))
  }

  async move(dx: number, dy: number, milliseconds: number) {
    for (let step = 0; step < 4; step++) {
      this.#at = { x: this.#at.x + dx / 4, y: this.#at.y + dy / 4 }
      this.#time += milliseconds / 4
      await this.#send('touchMove', [this.#at])
    }
  }

  up() {
    return this.#send('touchEnd', [])
  }

  async tap(target?: Locator, fingers = 1) {
    await this.down(target, fingers)
    await this.up()
  }

  /** Swipes without waiting for the page between events, since on a slow machine the swipe would become a hold. */
  async swipe(dx: number, dy: number, milliseconds = 80) {
    await this.down()
    const { x, y } = this.#at
    const moves = [0.25, 0.5, 0.75, 1].map((part) => {
      this.#time += milliseconds / 4
      return this.#send('touchMove', [{ x: x + dx * part, y: y + dy * part }])
    })
    await Promise.all([...moves, this.up()])
  }

  #send(type: 'touchStart' | 'touchMove' | 'touchEnd', points: Point[]) {
    const touchPoints = points.map((point, id) => ({ ...point, id }))
    return this.session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: this.#time / 1000 })
  }
}
