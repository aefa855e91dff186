import type { Page } from 'playwright'
import { replayOf } from '#engine/runtime/replay-timeline'
import type { Run } from '#engine/session/run'
import { GAME_IDS, type GameId } from '#shared/games'
import { AppHarness } from '../testing/app-harness'
import { campaignBot, flightOf, runOf, blocksBot } from '../testing/bots'
import { storeReplay, storeRun, storeSettings } from '../testing/player-folder'
import { inRounds, relativeToSort, type Reporter } from './support/measure'
import { withState } from './support/scenes'

const FIRST_ENTRIES = 5
/** A player looks at Home for this long before choosing a game. */
const LOOKING_MS = 1000
const SWITCHES = 40
const PRESSES = 200
const SEEKS = 40

/** Returns the time from a key's own timestamp to the end of the first frame in which `selector` matches. */
async function timeKey(page: Page, key: string, selector: string): Promise<number> {
  const watch = await page.evaluateHandle((wanted) => {
    let pressedAt = Infinity
    addEventListener('keydown', ({ timeStamp }) => (pressedAt = timeStamp), { capture: true })
    const done = async (): Promise<number> => {
      do await new Promise(requestAnimationFrame)
      while (pressedAt === Infinity || !document.querySelector(wanted))
      await new Promise((resolve) => setTimeout(resolve))
      return performance.now() - pressedAt
    }
    return { took: done() }
  }, selector)
  await page.keyboard.press(key)
  return watch.evaluate(({ took }) => took)
}

const enter = (page: Page, game: GameId): Promise<number> =>
  timeKey(page, `Control+${GAME_IDS.indexOf(game) + 1}`, `[data-game=${game}]`)

/** Times the first game that is opened after a launch, which has to load Phaser, its own code and its art. */
async function firstEntries(harness: AppHarness, report: Reporter): Promise<void> {
  for (const game of GAME_IDS) {
    const folder = harness.newFolder()
    const times = await inRounds(FIRST_ENTRIES, () =>
      harness.withApp(folder, [], async ({ page }) => {
        await page.waitForTimeout(LOOKING_MS)
        return enter(page, game)
      }),
    )
    report(`Home to ${game}, the first time`, relativeToSort(times))
  }
}

function switches(harness: AppHarness, report: Reporter): Promise<void> {
  return harness.withApp(harness.newFolder(), [], async ({ page }) => {
    const games = Array.from({ length: SWITCHES }, (_, turn) => GAME_IDS[turn % GAME_IDS.length]!)
    const [fromGame, fromHome]: [number[], number[]] = [[], []]
    for (const game of GAME_IDS) await enter(page, game)
    for (const game of games) fromGame.push(await enter(page, game))
    for (const game of games) {
      await timeKey(page, 'Control+Shift+H', '[data-screen=home]')
      fromHome.push(await enter(page, game))
    }
    report('Home to a game, warm', relativeToSort(fromHome))
    report('Game to game, warm', relativeToSort(fromGame))
  })
}

/** Waits until a band of the playfield is still, presses a key, and says whether the next frame differs there. */
async function showsAtOnce(page: Page, key: string, band: readonly [top: number, height: number]): Promise<boolean> {
  const watch = await page.evaluateHandle(async ([top, height]) => {
    const canvas = document.querySelector<HTMLCanvasElement>('.game canvas')!
    const copy = new OffscreenCanvas(canvas.width, Math.ceil(height * canvas.height))
    const context = copy.getContext('2d', { willReadFrequently: true })!
    const nextPicture = (): Promise<string> =>
      new Promise((resolve) =>
        // A resize observer is the last script of a frame, when the canvas has been drawn and not yet handed on.
        requestAnimationFrame(() => {
          const observer = new ResizeObserver(() => {
            observer.disconnect()
            context.clearRect(0, 0, copy.width, copy.height)
            context.drawImage(canvas, 0, -Math.round(top * canvas.height))
            const pixels = new Uint32Array(context.getImageData(0, 0, copy.width, copy.height).data.buffer)
            resolve(String(pixels.reduce((hash, pixel) => Math.imul(hash ^ pixel, 0x01000193) ^ (hash >>> 15), 0)))
          })
          observer.observe(canvas)
        }),
      )
    let [before, latest] = ['', await nextPicture()]
    while (before !== latest) [before, latest] = [latest, await nextPicture()]
    const pressed = new Promise<string>((resolve) =>
      addEventListener('keydown', () => resolve(nextPicture()), { once: true }),
    )
    return { changed: pressed.then((after) => after !== before) }
  }, band)
  await page.keyboard.down(key)
  const changed = await watch.evaluate((each) => each.changed)
  await page.keyboard.up(key)
  return changed
}

async function keys(harness: AppHarness, report: Reporter): Promise<void> {
  const zen = await runOf('blocks', 'zen', { mode: 'zen', speed: 0, minutes: 0 })
  const classic = withState(await runOf('shooter', 'classic', {}), { lives: 50 })
  const trials: Record<string, { run?: Run; band?: [number, number]; keys: [string, string] }> = {
    blocks: { run: zen, keys: ['ArrowLeft', 'ArrowRight'] },
    sokoban: { keys: ['ArrowRight', 'z'] },
    maze: { keys: ['ArrowRight', 'ArrowLeft'] },
    // The band crosses the plane's wings, clear of its flame and its shots.
    shooter: { run: classic, band: [0.665, 0.02], keys: ['ArrowLeft', 'ArrowRight'] },
  }
  for (const [game, { run, band = [0, 1] as const, keys: pair }] of Object.entries(trials)) {
    // The scenery would change every frame by itself.
    const folder = storeSettings(harness.newFolder(), { reducedMotion: game === 'shooter' ? 'on' : 'off' })
    if (run) run.input(100, '-left')
    await harness.withApp(folder, run ? storeRun(folder, run) : [`--game=${game}`], async ({ page }) => {
      if (run) await page.keyboard.press('p')
      await page.locator('[data-phase=playing]').waitFor()
      if (await showsAtOnce(page, 'F9', band)) throw new Error(`In ${game} the picture changes by itself`)
      let shown = 0
      for (let press = 0; press < PRESSES; press++) shown += Number(await showsAtOnce(page, pair[press % 2]!, band))
      report(`Key presses in ${game} that the very next frame shows`, `${shown} of ${PRESSES}`)
    })
  }
}

async function seeks(harness: AppHarness, report: Reporter): Promise<void> {
  const runs = {
    '30 minutes of Falling Blocks': [await runOf('blocks', 'zen', { mode: 'zen', speed: 5, minutes: 30 }), blocksBot],
    'a whole campaign': [await flightOf({ mode: 'campaign', difficulty: 2, plane: 0, start: 1 }), campaignBot],
  } as const
  for (const [name, [run, bot]] of Object.entries(runs)) {
    bot(run, 30 * 60_000)
    const folder = harness.newFolder()
    await harness.withApp(folder, [storeReplay(folder, replayOf(run))], async ({ page }) => {
      await page.locator('.transport [autofocus]').click()
      const times = await page.locator('.timeline input').evaluate(async (slider: HTMLInputElement, count) => {
        const taken: number[] = []
        while (taken.length < count) {
          await new Promise(requestAnimationFrame)
          const start = performance.now()
          slider.valueAsNumber = (157 * (taken.length + 1)) % Number(slider.max)
          slider.dispatchEvent(new Event('input'))
          do await new Promise(requestAnimationFrame)
          while (document.querySelector('canvas[aria-busy]'))
          taken.push(performance.now() - start)
          await new Promise((resolve) => setTimeout(resolve, 200))
        }
        return taken
      }, SEEKS)
      report(`A seek in ${name}, until it is drawn`, relativeToSort(times))
    })
  }
}

export default (report: Reporter): Promise<void> =>
  AppHarness.use(async (harness) => {
    for (const part of [firstEntries, switches, keys, seeks]) await part(harness, report)
  })
