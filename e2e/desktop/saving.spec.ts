import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { electronArguments, type Desktop } from '../support/desktop'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

const textOf = (file: string) => (existsSync(file) ? readFileSync(file, 'utf8') : '')

test('damaged files are set aside, the good copies are used, and notices say so', async ({ desktop, folder }) => {
  const first = await desktop({ game: 'sokoban' })
  await first.press('m')
  await first.walk('rrrrrr')
  await first.button('Next level').click()
  await first.expectValue('level', 2)
  await first.walk('rr')
  await first.quit()
  const journal = join(
    'runs',
    readdirSync(join(folder, 'runs')).find((name) => name.endsWith('.jsonl'))!,
  )
  for (const name of ['settings.json', 'records.json', 'window.json', journal]) truncateSync(join(folder, name), 20)

  const second = await desktop({ game: 'sokoban' })
  await expect(second.alert).toHaveText([/settings was damaged/, /records was damaged/, /saved game was damaged/])
  expect(await second.hud()).toMatchObject({ level: 2, moves: 2 })
  await second.menu('game.home')
  await expect(second.card('Sokoban')).toContainText('1 of 210 solved')
  await expect(second.button('Mute')).toHaveAttribute('aria-pressed', 'true')
  await expect.poll(() => readdirSync(join(folder, 'damaged'))).toHaveLength(4)
})

test('a folder that refuses writes gives one message, play goes on, and saving resumes', async ({
  desktop,
  folder,
}) => {
  // A file in the folder's place refuses even root.
  writeFileSync(join(folder, 'runs'), '')
  const arcade = await desktop({ game: 'maze' })
  await arcade.walk('rr')
  await expect(arcade.alert).toHaveText([/cannot be saved/])
  await arcade.button('Close').click()
  await arcade.menu('game.home')
  await arcade.menu('play.maze')
  await arcade.expectGame('maze', 'playing')
  await arcade.walk('r')
  await arcade.expectValue('moves', 3)
  await expect(arcade.alert).toHaveCount(0)

  rmSync(join(folder, 'runs'))
  await expect(arcade.page.getByText('Saving works again')).toBeVisible()
  await arcade.quit()
  await (await desktop({ game: 'maze' })).expectValue('moves', 3)
})

/** Playwright does not follow a page through a crash, so this asks the window. */
const inPage = ({ app }: Desktop, script: string) =>
  app.evaluate(({ BrowserWindow }, code) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    return webContents.isCrashed() || webContents.isLoading() ? undefined : webContents.executeJavaScript(code)
  }, script)

async function crash(arcade: Desktop) {
  await arcade.app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    return new Promise((resolve) => webContents.once('did-finish-load', () => resolve(true)))
  })
}

test('a crashed page reopens the saved game twice, and the third time sets it aside', async ({ desktop, folder }) => {
  const arcade = await desktop({ game: 'maze' })
  await arcade.walk('rrr')
  await expect
    .poll(() => textOf(join(folder, 'runs/good/maze.journey.first-hedges.jsonl')).match(/right/g))
    .toHaveLength(3)

  for (let crashes = 0; crashes < 2; crashes++) {
    await crash(arcade)
    await expect.poll(() => inPage(arcade, 'document.querySelector("[name=moves]")?.dataset.value')).toBe('3')
    expect(await inPage(arcade, 'document.querySelector("[role=alert]").textContent')).toContain(
      'back with your last save',
    )
    await expect.poll(async () => (await arcade.menuItem('play.maze')).checked).toBe(true)
  }
  await crash(arcade)
  await expect.poll(() => inPage(arcade, 'document.querySelector("main").dataset.screen')).toBe('home')
  await expect.poll(() => existsSync(join(folder, 'damaged'))).toBe(true)
  expect(textOf(join(folder, 'errors.log'))).toContain('process has gone')
})

test('an error inside a game returns to Home with a message and a log, and the others still play', async ({
  desktop,
  folder,
}) => {
  const arcade = await desktop({ game: 'shooter' })
  await arcade.press('Space')
  await arcade.expectAbove('time', 1200)
  await arcade.page.evaluate(() => {
    const sin = Math.sin.bind(Math)
    Math.sin = () => {
      Math.sin = sin
      throw new Error('a wing fell off')
    }
  })
  await arcade.expectHome()
  await expect(arcade.alert).toContainText('Plane Fight stopped with an error (a wing fell off)')
  await expect.poll(() => textOf(join(folder, 'errors.log'))).toContain('a wing fell off')
  await arcade.menu('play.shooter')
  await arcade.expectGame('shooter', 'paused')
  await arcade.menu('play.maze')
  await arcade.expectGame('maze', 'playing')
})

test('a save that cannot be restored is set aside, once', async ({ desktop, folder }) => {
  const first = await desktop({ game: 'maze' })
  await first.walk('rr')
  await first.quit()
  for (const runs of ['runs', 'runs/good']) {
    const file = join(folder, runs, 'maze.journey.first-hedges.jsonl')
    writeFileSync(file, textOf(file).replace('"right"', '"left"'))
  }
  const second = await desktop({ game: 'maze' })
  await expect(second.alert).toContainText('could not be continued')
  await second.walk('r')
  await second.quit()
  const third = await desktop({ game: 'maze' })
  await third.expectValue('moves', 1)
  await expect(third.alert).toHaveCount(0)
})

test('a damaged replay at launch leaves a screen that works, and an unknown file is refused', async ({
  desktop,
}, testInfo) => {
  const file = testInfo.outputPath('cut.qreplay')
  writeFileSync(file, readFileSync('fixtures/blocks.ultra.qreplay').subarray(0, 200))
  const arcade = await desktop({ game: 'maze' }, file)
  await expect(arcade.alert).toContainText('cut.qreplay cannot be opened')
  if (await arcade.card('Maze').isVisible()) await arcade.card('Maze').click()
  await arcade.expectPhase('playing')
  await arcade.walk('r')
  await arcade.expectValue('moves', 1)

  await arcade.dismissNotices()
  const list = testInfo.outputPath('list.json')
  writeFileSync(list, 'a shopping list')
  await arcade.openFile(list)
  await expect(arcade.alert).toHaveText('list.json cannot be opened. It holds no level, maze, replay or backup.')
})

test('--help and --version print and exit, and a wrong value names the valid ones', ({ folder, display }) => {
  const run = (flag: string) =>
    spawnSync(process.env.ELECTRON_PATH!, electronArguments(folder, [flag]), { env: display.env, encoding: 'utf8' })
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--game=ID') })
  expect(run('--version')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Quarterless \d/) })
  expect(run('--game=chess')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('blocks, sokoban, maze, shooter'),
  })
})
