// This module makes the real app play a bot's run live, by sending key presses. Nothing in the app knows of it.
import type { Page } from 'playwright'
import type { Game } from '#engine/game'
import type { Values } from '#engine/rules/rules'
import { IN_FLIGHT_MS } from '#engine/session/clock'
import type { Run } from '#engine/session/run'
import { FIRST_PLAYER } from '#shared/stored/input'

type KeyChange = readonly [time: number, down: boolean, code: string]

async function keyChangesOf({ header, log }: Run, from: number): Promise<KeyChange[]> {
  const folder = (await import(`../../src/renderer/games/${header.game}/index.ts`)) as { default: Game }
  const { actions, keyboardHalves } = folder.default
  const own = log.slice(from).filter(({ player }) => header.players ?? player === FIRST_PLAYER)
  return own.flatMap(({ time, player, action: input }): KeyChange[] => {
    const action = input.replace(/^[+-]/, '')
    const code = header.players ? keyboardHalves?.[player - 1]?.[action] : actions[action]?.buttons[0]
    const downs = input.startsWith('+') ? [true] : input.startsWith('-') ? [false] : [true, false]
    return code ? downs.map((down) => [time, down, code]) : []
  })
}

/**
 * Makes the page's clock move `frameMs` a frame however slow the drawing is, so each frame has a real screen's work.
 */
export function useFixedClock(page: Page, frameMs: number): Promise<void> {
  return page.evaluate((step) => {
    const request = requestAnimationFrame.bind(window)
    let [now, latestFrame] = [Math.ceil(performance.now()), 0]
    performance.now = () => now
    window.requestAnimationFrame = (callback) =>
      request((frame) => {
        if (frame !== latestFrame) now += step
        latestFrame = frame
        callback(now)
      })
    // Timers keep pace with a clock that runs fast, or the app would miss frames while it waited for one.
    const wait = setTimeout.bind(window)
    const share = Math.min(1, 16 / step)
    Object.assign(window, {
      setTimeout: (handler: TimerHandler, delay = 0, ...args: unknown[]) => wait(handler, delay * share, ...args),
    })
  }, frameMs)
}

/** Sends `played`'s inputs from the index `from` to the run on screen, each at its exact time. Returns the HUD. */
export async function playInputs(page: Page, played: Run, from: number): Promise<Values> {
  return page.evaluate(
    async ({ changes, until, lag }) => {
      const { dataset } = document.querySelector('main')!
      const hud = (): Values =>
        Object.fromEntries(
          [...document.querySelectorAll<HTMLOutputElement>('output:not([data-player="2"])')].map((each) => [
            each.name,
            Number(each.dataset.value),
          ]),
        )
      const send = (down: boolean, code: string, value: number): boolean =>
        dispatchEvent(
          Object.defineProperty(new KeyboardEvent(down ? 'keydown' : 'keyup', { code }), 'timeStamp', { value }),
        )
      const afterFrame = (): Promise<number> =>
        new Promise((resolve) => requestAnimationFrame((now) => setTimeout(resolve, 0, now)))

      const [first, second] = [await afterFrame(), await afterFrame()]
      const fresh = dataset.phase === 'ready'
      if (dataset.phase !== 'playing') send(true, fresh ? 'Space' : 'KeyP', performance.now() - lag)
      // The HUD has no time to go by until a frame has been played.
      if (fresh) await afterFrame()
      while (dataset.phase !== 'playing') await afterFrame()
      const origin = performance.now() - lag - hud().time!
      for (let [next, due] = [0, 0]; dataset.phase === 'playing' && due < until; await afterFrame()) {
        due = performance.now() + second - first - lag - origin
        for (let change; (change = changes[next]) && change[0] <= due; next++)
          send(change[1], change[2], origin + change[0])
      }
      return hud()
    },
    { changes: await keyChangesOf(played, from), until: played.time, lag: played.realTime ? IN_FLIGHT_MS : 0 },
  )
}

/** Throws unless the app has reached the same score or moves as the rules did without it. */
export function assertHudMatches(played: Run, hud: Values): void {
  played.advanceTo(hud.time!)
  const name = 'score' in played.values ? 'score' : 'moves'
  if (hud[name] !== played.values[name])
    throw new Error(`The app’s ${name} is ${hud[name]}, and the bot’s is ${played.values[name]}`)
}
