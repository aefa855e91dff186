import { setTimeout } from 'node:timers/promises'
import type { Page } from 'playwright'
import { GAME_IDS } from '#shared/games'
import { AppHarness } from '../testing/app-harness'
import { campaignBot, flightOf } from '../testing/bots'
import { assertHudMatches, playInputs, useFixedClock } from '../testing/input-driver'
import type { Reporter } from './support/measure'

/** A frame this long is just short of the gap that the game would take for a stall. */
const FAST_FRAME_MS = 480

/** Reports what the page holds on Home, once its sounds have died away and its garbage is collected. */
async function measureRetained(page: Page): Promise<string> {
  await page.keyboard.press('Control+Shift+H')
  await setTimeout(4000)
  const session = await page.context().newCDPSession(page)
  const count = async (kind: string): Promise<number> => {
    const objectGroup = 'census'
    const { result } = await session.send('Runtime.evaluate', { expression: `${kind}.prototype`, objectGroup })
    const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId: result.objectId!, objectGroup })
    // The query also finds the prototypes of subclasses, which must not be counted.
    const functionDeclaration =
      'function () { return this.filter((each) => !Object.hasOwn(each, "constructor")).length }'
    const counted = await session.send('Runtime.callFunctionOn', { objectId: objects.objectId, functionDeclaration })
    await session.send('Runtime.releaseObjectGroup', { objectGroup })
    return counted.result.value as number
  }
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage')
  const { usedSize } = await session.send('Runtime.getHeapUsage')
  const { jsEventListeners, nodes } = await session.send('Memory.getDOMCounters')
  const [textures, audio] = [await count('WebGLTexture'), await count('AudioNode')]
  await session.detach()
  const heap = (usedSize / 2 ** 20).toFixed(2)
  return `heap ${heap} MiB, ${textures} textures, ${jsEventListeners} listeners, ${audio} audio nodes, ${nodes} DOM nodes`
}

function switching(harness: AppHarness, report: Reporter): Promise<void> {
  return harness.withApp(harness.newFolder(), [], async ({ page }) => {
    for (let turn = 0; turn < 600; turn++) {
      const index = turn % GAME_IDS.length
      await page.keyboard.press(`Control+${index + 1}`)
      await page.waitForFunction((game) => document.querySelector('main')!.dataset.game === game, GAME_IDS[index])
      if ((turn + 1) % 200 === 0) report(`After ${turn + 1} switches`, await measureRetained(page))
    }
  })
}

function flying(harness: AppHarness, report: Reporter): Promise<void> {
  return harness.withApp(harness.newFolder(), ['--game=shooter', '--mode=campaign'], async ({ page }) => {
    const run = await flightOf({ mode: 'campaign', difficulty: 0, plane: 0, start: 1 })
    run.advanceTo(2 * FAST_FRAME_MS)
    campaignBot(run, Infinity)
    await useFixedClock(page, FAST_FRAME_MS)
    for (let played = run.time; played < 75 * 60_000; played += run.time) {
      await page.locator('[data-phase=ready]').waitFor()
      assertHudMatches(run, await playInputs(page, run, 0))
      report(`After ${Math.round(played / 60_000)} minutes of campaigns`, await measureRetained(page))
      await page.locator('.card-modes').last().click()
      await page.locator('.tile').nth(1).click()
    }
  })
}

export default (report: Reporter): Promise<void> =>
  AppHarness.use(async (harness) => {
    for (const part of [flying, switching]) await part(harness, report)
  })
