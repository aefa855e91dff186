// This script makes contact sheets of Plane Fight's stages and attacks, from a replay of the autopilot in the web build.
// `npx tsx tools/shooter/contact-sheets.ts FOLDER [DIFFICULTY]`
import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { chromium, type Browser, type Page } from 'playwright'
import { replayOf } from '#engine/runtime/replay-timeline'
import type { Run } from '#engine/session/run'
import { writeReplay } from '#shared/stored/replay'
import type { Difficulty } from '../../src/renderer/games/shooter/campaign/difficulty'
import { STAGE_IDS } from '../../src/renderer/games/shooter/campaign/roster'
import type { GameEvent, State } from '../../src/renderer/games/shooter/campaign/state'
import { serveFolder } from '../launcher/server'
import { runBin } from '../run-bin'
import { campaignBot, flightOf } from '../testing/bots'
import { useFixedClock } from '../testing/input-driver'
import { SOFTWARE_WEBGL } from '../testing/keys'
import { findChromium } from '../testing/runtimes'

interface Moment {
  readonly stage: number
  readonly time: number
  readonly caption: string
}

/** Each half of a stage's waves is shown at these seconds, and each attack this long after it is announced. */
const WAVE_SECONDS = [7, 13, 27, 36, 46, 55]
const ATTACK_MS = 8500
/** The replay plays this many frames before each picture, so that it has explosions in it. */
const LEAD_FRAMES = 6
const FRAME_MS = 50

function flyCampaign(run: Run<State, GameEvent>): Moment[] {
  const moments: Moment[] = []
  const add = (after: number, caption: string): number =>
    moments.push({ stage: run.state.stage, time: run.state.time + after, caption })
  run.onEvent = (event) => {
    if (event.type === 'attack-begun') add(ATTACK_MS, event.attack)
    const isMidBossGone = event.type === 'boss-destroyed' && run.state.acts[1]?.type === 'waves'
    if (event.type === 'stage-begun' || isMidBossGone)
      for (const second of WAVE_SECONDS) add(1000 * second, `${isMidBossGone ? 'second' : 'first'} half, ${second} s`)
    else if (event.type === 'boss-destroyed') add(250, 'the end')
  }
  campaignBot(run as Run, Infinity)
  return moments
}

async function photograph(page: Page, share: number): Promise<Buffer> {
  await page.locator('.timeline input').evaluate(
    async (slider: HTMLInputElement, { share, frames }) => {
      Object.assign(slider, { step: 'any', value: String(share * Number(slider.max)) })
      slider.dispatchEvent(new Event('input', { bubbles: true }))
      const toggle = (): void => document.querySelector<HTMLElement>('.transport button')!.click()
      toggle()
      for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame)
      toggle()
    },
    { share, frames: LEAD_FRAMES },
  )
  return page.screenshot({
    clip: (await page.locator('.field').boundingBox())!,
    type: 'jpeg',
    quality: 90,
    animations: 'disabled',
  })
}

async function saveSheet(
  browser: Browser,
  path: string,
  pictures: readonly (readonly [string, Buffer])[],
): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1980, height: 600 } })
  const figures = pictures.map(
    ([caption, bytes]) =>
      `<div><img width="326" src="data:image/jpeg;base64,${bytes.toString('base64')}"><br>${caption}</div>`,
  )
  await page.setContent(`<body style="display: flex; flex-wrap: wrap; gap: 4px; margin: 0">${figures.join('')}`)
  await page.screenshot({ path, fullPage: true, quality: 88 })
  await page.close()
}

const [folder = 'dist/sheets', difficulty = '1'] = process.argv.slice(2)
const found = findChromium()
if ('missing' in found) throw new Error(`${found.missing}: ${found.remedy}`)
const site = resolve(folder, 'site')
mkdirSync(folder, { recursive: true })
if (!runBin('vite', ['build', '--logLevel', 'warn', '--outDir', site])) process.exit(1)

const run = await flightOf({ mode: 'campaign', difficulty: Number(difficulty) as Difficulty, plane: 0, start: 1 })
const moments = flyCampaign(run as Run<State, GameEvent>)
const { server, url } = await serveFolder(site, 0)
const browser = await chromium.launch({ executablePath: found.path, args: [...SOFTWARE_WEBGL] })
try {
  const page = await browser.newPage({ viewport: { width: 800, height: 740 }, serviceWorkers: 'block' })
  await page.goto(`${url}?lang=en`)
  await page.locator('.home').waitFor()
  // tsx wraps each named function in this helper, even those that are sent to a page.
  await page.evaluate('void (globalThis.__name = (named) => named)')
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'campaign.qreplay'))
      dispatchEvent(new DragEvent('drop', { dataTransfer }))
    },
    [...writeReplay(replayOf(run))],
  )
  await page.locator('.transport button').first().click({ timeout: 120_000 })
  await useFixedClock(page, FRAME_MS)
  for (const [index, place] of STAGE_IDS.entries()) {
    const pictures: [string, Buffer][] = []
    for (const { time, caption } of moments.filter(({ stage }) => stage === index + 1))
      pictures.push([caption, await photograph(page, (time - LEAD_FRAMES * FRAME_MS) / run.time)])
    await saveSheet(browser, join(folder, `${index + 1}-${place}.jpg`), pictures)
  }
} finally {
  await browser.close()
  server.close()
}
