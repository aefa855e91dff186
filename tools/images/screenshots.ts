// This script takes the manual's pictures from the real app, while bots play it. `npm run screenshots`
import { setTimeout } from 'node:timers/promises'
import type { Page } from 'playwright'
import { replayOf } from '#engine/runtime/replay-timeline'
import type { Run } from '#engine/session/run'
import { playByFrames } from '../../src/renderer/games/blocks/bot/frame-player'
import { samples as blocksSamples } from '../../src/renderer/games/blocks/review/samples'
import type * as Blocks from '../../src/renderer/games/blocks/rules/state'
import { JOURNEY } from '../../src/renderer/games/maze/levels/journey'
import { gemWays } from '../../src/renderer/games/maze/rules/gem-pars'
import { layoutOf } from '../../src/renderer/games/maze/rules/maze'
import { explore } from '../../src/renderer/games/maze/rules/search'
import { LEVELS } from '../../src/renderer/games/sokoban/levels'
import { boardId } from '../../src/renderer/games/sokoban/rules/board'
import { readMoves } from '../../src/renderer/games/sokoban/rules/lurd'
import { AppHarness } from '../testing/app-harness'
import { campaignBot, flightOf, pathBot, runOf, blocksBot, mazeBot, type Bot } from '../testing/bots'
import { playInputs, useFixedClock } from '../testing/input-driver'
import { walk } from '../testing/keys'
import { storeReplay, storeRun } from '../testing/player-folder'
import blocksForTwo from '../two-players/blocks'

/** The app plays this much of each run itself, so that there is motion in the picture. */
const LIVE_MS = 1500

const framesBot: Bot = (run, until) => playByFrames(run as Run<Blocks.State>, until)

const VERSUS = { strength: 4, firstTo: 2 }
const room = LEVELS[77]!
/** The map is shown with this many levels won. */
const MAP_LEVELS_WON = 4
const MAZE_LEVEL = 48
const { id, rows, world } = JOURNEY[MAZE_LEVEL - 1]!
const [, match] = await blocksForTwo.scenes()
const SCREENSHOTS: Readonly<Record<string, readonly [run: Run, bot: Bot, time: number]>> = {
  blocks: [await runOf('blocks', 'versus', VERSUS, { rules: 2, options: VERSUS }), blocksBot, 42_000],
  'blocks-master': [
    await runOf('blocks', 'master', { mode: 'master', turning: 0 }, { options: { turning: 0 } }),
    framesBot,
    280_000,
  ],
  'blocks-retro': [await runOf('blocks', 'retro', { mode: 'retro', startLevel: 9 }), framesBot, 75_000],
  'blocks-for-two': [match.run, match.bot, 42_000],
  sokoban: [
    await runOf('sokoban', 'levels', { rows: room.rows }, { level: { number: 78, id: boardId(room.rows) } }),
    pathBot(readMoves(room.solution)),
    45 * room.solution.length,
  ],
  maze: [
    await runOf('maze', 'journey', { rows, world }, { rules: 2, level: { number: MAZE_LEVEL, id } }),
    mazeBot,
    3000,
  ],
  shooter: [await flightOf({ mode: 'campaign', difficulty: 1, plane: 0, start: 1 }), campaignBot, 153_000],
}

const save = (page: Page, name: string): Promise<unknown> =>
  page.screenshot({ path: `docs/images/${name}.jpg`, quality: 85 })

await AppHarness.use(async (harness) => {
  const folder = harness.newFolder()
  for (const [name, [run, bot, time]] of Object.entries(SCREENSHOTS)) {
    bot(run, time - LIVE_MS)
    const [flags, from] = [storeRun(folder, run), run.log.length]
    bot(run, time)
    await harness.withApp(folder, flags, async ({ page }) => {
      await useFixedClock(page, 16)
      await playInputs(page, run, from)
      if (run.realTime) await page.evaluate(() => void (window.requestAnimationFrame = () => 0))
      else await setTimeout(1000)
      await save(page, name)
    })
  }
  await harness.withApp(harness.newFolder(), ['--mode=puzzle'], async ({ page }) => {
    await page.locator('[data-command="game.levels"]').click()
    await page.locator('dialog .tabs button').nth(5).click()
    await page.getByRole('button', { name: /^Level 39\b/ }).click()
    await page.locator('output[name=level][data-value="39"]').waitFor({ state: 'attached' })
    await setTimeout(1000)
    await save(page, 'blocks-puzzle')
  })
  const reviewed = harness.newFolder()
  await harness.withApp(reviewed, [storeReplay(reviewed, replayOf(blocksSamples.clumsy(3)))], async ({ page }) => {
    await page.getByRole('button', { name: 'Review', exact: true }).click()
    await page.locator('.moment').nth(2).waitFor()
    await page.getByRole('progressbar').waitFor({ state: 'detached' })
    await setTimeout(1000)
    await save(page, 'review')
  })
  await harness.withApp(harness.newFolder(), ['--game=maze'], async ({ page }) => {
    for (const [index, level] of JOURNEY.slice(0, MAP_LEVELS_WON).entries()) {
      const layout = layoutOf(level.rows)
      const way = gemWays(layout)?.at(-1) ?? explore(layout).directionsToWin()!
      await page.locator(`output[name=level][data-value="${index + 1}"]`).waitFor({ state: 'attached' })
      await walk(page, way.map((direction) => direction[0]).join(''))
      await page.locator('.result .primary').click()
    }
    await page.locator(`output[name=level][data-value="${MAP_LEVELS_WON + 1}"]`).waitFor({ state: 'attached' })
    await page.locator('[data-command="game.levels"]').click()
    await setTimeout(1000)
    await save(page, 'maze-map')
  })
  await harness.withApp(folder, [], ({ page }) => save(page, 'home'))
})
