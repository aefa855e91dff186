// These checks walk through all that the player of the first release had, and compare what the screens show.
import { expect } from '@playwright/test'
import type { Arcade } from './arcade'
import { readRelease } from './release-data'

type Open = (launch?: Record<string, string>) => Promise<Arcade>

const SHOWN = readRelease('expected/screens')

// The release ranked this player's hinted 100% above their unaided 94%, which was a wrong result.
for (const name of ['run of Endless', 'code of Endless at difficulty 2']) SHOWN[name].best = 'Best94%'
SHOWN['records of Endless'].tables = [
  ['100% | Gentle | replay'],
  ['94% | Tricky | replay', '100% · hinted | Tricky | replay'],
  ['97% | Hard | replay'],
]

// Versus and Plane Fight's campaign have had a second version since, so each of these results now names its rules.
const underRules1 = (row: string) => row.replace(/ \| replay$/, ' · rules 1$&')
for (const records of ['Versus', 'Campaign', 'Practice'].map((mode) => SHOWN[`records of ${mode}`])) {
  records.recent = records.recent.map(underRules1)
  records.tables = records.tables.map((rows: string[]) => rows.map(underRules1))
}

// The release's journey has since become the classic levels, and its results say so.
const asClassic = (row: string) => row.replace(/ \| replay$/, ' · Classic$&')
SHOWN['records of Journey'].recent = SHOWN['records of Journey'].recent.map(asClassic)
SHOWN['records of Journey'].tables = SHOWN['records of Journey'].tables.map((rows: string[]) => rows.map(asClassic))

// Sprint has had a choice of lengths since, and the release's code is for the one that it had.
SHOWN['code of Sprint'].options = ['Lines40']

const MODES = {
  'Falling Blocks': ['Marathon', 'Zen', 'Sprint', 'Ultra', 'Dig', 'Versus', 'Finesse'],
  Sokoban: ['Levels', 'Endless'],
  Maze: ['Journey', 'Time Attack', 'Custom'],
  'Plane Fight': ['Classic', 'Campaign', 'Practice'],
}

/** A later version may show more than the release did, but nothing less and nothing else. */
async function expectShown(name: string, read: () => Promise<object>) {
  await expect.poll(read, { message: name }).toMatchObject(SHOWN[name])
}

const choose = (arcade: Arcade, name: string | RegExp) =>
  arcade.dialog.getByRole('button', { name, exact: true }).click()

async function goHome(arcade: Arcade) {
  await arcade.command('game.home').click()
  await arcade.expectHome()
}

async function openMode(arcade: Arcade, game: string, mode: string) {
  await arcade.button('Modes').nth(Object.keys(MODES).indexOf(game)).click()
  await choose(arcade, new RegExp(`^${mode}`))
}

/** Reads each labelled control of the open dialog. */
function readControls(arcade: Arcade) {
  return arcade.dialog.evaluate((dialog) =>
    Object.fromEntries(
      [...dialog.querySelectorAll('label:has(input), [role=group]')].map((row) => {
        const input = row.querySelector('input')
        const value = input?.type === 'checkbox' ? input.checked : input?.value
        return [row.firstElementChild!.textContent, value ?? row.querySelector('[aria-pressed=true]')?.textContent]
      }),
    ),
  )
}

function expectRun(arcade: Arcade, name: string) {
  return expectShown(name, async () => {
    const screen = await arcade.main.evaluate((main) => ({
      mode: main.dataset.mode,
      phase: main.dataset.phase,
      best: main.querySelector('.stat.best')?.textContent,
      options: [...main.querySelectorAll('.stepper')].map((stepper) => stepper.textContent),
    }))
    return { ...screen, hud: await arcade.hud() }
  })
}

/** The player chose Portuguese, and the checks go on in English. */
async function switchToEnglish(arcade: Arcade) {
  await expect(arcade.page.locator('html')).toHaveAttribute('lang', 'pt-BR')
  await arcade.command('app.settings').click()
  await choose(arcade, 'English')
  await arcade.press('Escape')
}

async function checkSettings(arcade: Arcade) {
  await arcade.command('app.settings').click()
  for (const tabs of [['General'], ['Accessibility'], ['Games', 'Falling Blocks'], ['Sokoban'], ['Maze']]) {
    for (const tab of tabs) await choose(arcade, tab)
    await expectShown(`settings of ${tabs.at(-1)}`, () => readControls(arcade))
  }
  await choose(arcade, 'Controls')
  for (const game of Object.keys(MODES)) {
    await choose(arcade, game)
    await expectShown(`bindings of ${game}`, () =>
      arcade
        .button(/^Add a button for/)
        .evaluateAll((buttons) =>
          Object.fromEntries(buttons.map((add) => [add.ariaLabel, add.parentElement!.textContent])),
        ),
    )
  }
  await arcade.press('Escape')
}

/** Each row gives its result, its options or level, and whether its replay can be watched. */
function readRanking(arcade: Arcade) {
  return arcade.page.locator('.ranking li').evaluateAll((rows) =>
    rows.map((row) => {
      const [result, table] = ['b', '.detail'].map((cell) => row.querySelector(cell)?.textContent ?? '')
      return `${result} | ${table} | ${row.querySelector('button:enabled') ? 'replay' : 'no replay'}`
    }),
  )
}

async function readRecords(arcade: Arcade) {
  await choose(arcade, 'Recent')
  const recent = await readRanking(arcade)
  await choose(arcade, 'Top ten')
  const slider = arcade.dialog.getByRole('slider')
  const tables = []
  if ((await slider.count()) === 0) return { recent, tables: [await readRanking(arcade)] }
  for (let table = 0; table <= Number(await slider.getAttribute('max')); table++) {
    await slider.fill(String(table))
    tables.push(await readRanking(arcade))
  }
  return { recent, tables: tables.sort((a, b) => a.join().localeCompare(b.join(), 'en')) }
}

async function checkRecords(arcade: Arcade) {
  await arcade.command('app.records').click()
  for (const [game, modes] of Object.entries(MODES)) {
    await choose(arcade, game)
    // Time Attack has no result.
    for (const mode of modes.filter((each) => each !== 'Time Attack')) {
      await choose(arcade, mode)
      await expectShown(`records of ${mode}`, () => readRecords(arcade))
    }
  }
  await choose(arcade, 'Maze')
  await choose(arcade, 'Starred')
  await choose(arcade, /^Watch/)
  await arcade.timeline.press('End')
  await arcade.expectPhase('won')
  await expectRun(arcade, 'starred replay')
  await arcade.press('Escape')
  await choose(arcade, 'Close')
}

/** A card leads to its game's latest run: a race, a level, a daily challenge and a run taken over from a replay. */
async function checkCards(arcade: Arcade) {
  for (const game of Object.keys(MODES)) {
    await arcade.card(game).click()
    await expectRun(arcade, `latest run of ${game}`)
    await goHome(arcade)
  }
}

async function checkRuns(arcade: Arcade) {
  for (const [game, modes] of Object.entries(MODES)) {
    for (const mode of modes) {
      await openMode(arcade, game, mode)
      await expectRun(arcade, `run of ${mode}`)
      await goHome(arcade)
    }
  }
}

async function checkCode(arcade: Arcade, { name, code }: { name: string; code: string }) {
  await arcade.command('app.daily').click()
  await choose(arcade, 'Enter a challenge code')
  await arcade.page.getByRole('textbox').fill(code)
  await arcade.press('Enter')
  await expectRun(arcade, `code of ${name}`)
  await goHome(arcade)
}

/** Each key that was taken away is pressed before the one that replaced it. */
async function checkPuzzleKeys(arcade: Arcade) {
  await openMode(arcade, 'Maze', 'Journey')
  await expectRun(arcade, 'run of Journey')
  await arcade.press('KeyZ', 'KeyL')
  await arcade.expectValue('moves', SHOWN['run of Journey'].hud.moves - 1)
  await goHome(arcade)
  await openMode(arcade, 'Sokoban', 'Levels')
  await expectRun(arcade, 'run of Levels')
  await arcade.press('KeyZ', 'KeyZ', 'KeyY', 'KeyK')
  await arcade.expectValue('moves', SHOWN['run of Levels'].hud.moves - 1)
}

async function checkLibrary(arcade: Arcade) {
  await arcade.chooseFromMore('Editor')
  await expectShown('draft', () => readControls(arcade))
  await choose(arcade, 'Test play')
  await expect(arcade.button('Back to the editor')).toBeVisible()
  await arcade.walk('dd')
  await arcade.expectPhase('won')

  async function openLevel(collection: RegExp, level: number) {
    await arcade.chooseFromMore('Library')
    await choose(arcade, collection)
    await choose(arcade, new RegExp(`^Level ${level}\\b`))
  }
  await openLevel(/^My Levels/, 1)
  await expect(arcade.page.locator('.tip')).toHaveText(/Nudge\s+by Zoë/)
  await arcade.walk('r')
  await arcade.expectPhase('won')

  await openLevel(/^The Attic by Zoë Quarterless 1 of 3 solved/, 2)
  await expectRun(arcade, 'run in the collection')
  await openLevel(/^The Attic/, 1)
  await expect(arcade.page.locator('.tip')).toContainText('Corner')
  await arcade.chooseFromMore('Watch your fewest moves')
  await arcade.expectPhase('won')
  await arcade.expectValue('moves', 7)
  await goHome(arcade)
}

async function checkDailies(arcade: Arcade) {
  await arcade.page.clock.setFixedTime(new Date(2026, 11, 26, 12))
  await arcade.command('app.daily').click()
  await expect(arcade.dialog.getByRole('button', { name: 'Sokoban: Done' })).toBeVisible()
  await choose(arcade, /^Maze Custom/)
  await expectRun(arcade, 'latest run of Maze')
}

/** The seeded Marathon was played last, so the usual one comes up only once the seeded one has ended. */
async function checkSeededRun(arcade: Arcade) {
  await expectRun(arcade, 'run of Marathon')
  await arcade.press('Space')
  await arcade.expectPhase('playing')
  await arcade.press(...Array<string>(25).fill('KeyJ'))
  await arcade.expectPhase('lost')
  await arcade.button('Quit to Home').click()
  await openMode(arcade, 'Falling Blocks', 'Marathon')
  await expectRun(arcade, 'usual run of Marathon')
}

/** The arcade must be at Home, with the player's data in place. It is closed afterward. */
export async function checkPlayer(arcade: Arcade, open: Open) {
  await switchToEnglish(arcade)
  await checkSettings(arcade)
  await checkRecords(arcade)
  await checkCards(arcade)
  await checkRuns(arcade)
  await checkCode(arcade, readRelease('expected/codes')[0])
  await checkPuzzleKeys(arcade)
  await checkLibrary(arcade)
  await checkDailies(arcade)
  await expect(arcade.alert).toHaveCount(0)
  await arcade.quit()

  const seeded = await open({ mode: 'marathon', seed: 'friday' })
  await checkSeededRun(seeded)
  await seeded.quit()
}

/** The codes cover each value of a ranked option that has a result, so this also checks the best shown for each. */
export async function checkCodes(arcade: Arcade) {
  await switchToEnglish(arcade)
  for (const code of readRelease('expected/codes')) await checkCode(arcade, code)
}

/** This run was saved a part at a time, and only the browser has it. */
export const checkBrowserRun = (arcade: Arcade) => expectRun(arcade, 'seeded run in the browser')
