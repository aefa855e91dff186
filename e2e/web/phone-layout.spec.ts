import { existsSync, readFileSync } from 'node:fs'
import { GAME_IDS, modesOf } from '#shared/games'
import { FIRST_MAZE_WAY } from '../../tools/testing/keys'
import type { Arcade } from '../support/arcade'
import { SMALL_PHONE, SMALL_PHONE_SIZES } from '../support/finger'
import { expectToFit, layoutFaults } from '../support/layout'
import { importProgress } from '../support/shooter-progress'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

/** Portuguese has the longest words. */
const lang = 'pt-BR'

const expectToFitPhone = ({ page }: Arcade, name: string) => expectToFit(page, name, SMALL_PHONE_SIZES)

async function tapInMore(arcade: Arcade, name: string | RegExp) {
  await arcade.command('game.more').tap()
  await arcade.dialog.getByRole('button', { name }).tap()
}

/** Takes over a mode's stored replay just before its end, for a mode that would take minutes to play. */
async function takeOverTheEnd(arcade: Arcade, name: string) {
  await arcade.drop('a.qreplay', readFileSync(`fixtures/${name}.qreplay`))
  await arcade.button('Pausar').and(arcade.page.locator('.transport *')).tap()
  await arcade.page.locator('.timeline input').fill('399')
  await expectToFitPhone(arcade, 'replay')
  await arcade.button('Assumir').tap()
  await expect(arcade.main).toHaveAttribute('data-screen', 'game')
  if ((await arcade.main.getAttribute('data-phase')) === 'paused') await arcade.command('game.resume').tap()
}

/** A replay of a later version of a mode's rules has the version in its name. */
const newestFixture = (game: string, mode: string) =>
  [`${game}.${mode}.2`, `${game}.${mode}`].find((name) => existsSync(`fixtures/${name}.qreplay`))!

/** Goes from a pause to the result by the quickest way. */
async function finish(arcade: Arcade, game: string, mode: string) {
  if (['zen', 'perfect-clear', 'shared-board'].includes(mode)) return tapInMore(arcade, /^Encerrar/)
  if (game === 'shooter' || ['time-attack', 'master', 'retro'].includes(mode))
    return takeOverTheEnd(arcade, newestFixture(game, mode))
  await arcade.command('game.resume').tap()
  await arcade.expectPhase('playing')
  if (mode === 'puzzle') return arcade.press(...Array<string>(20).fill('ArrowDown'), 'ArrowRight', 'Space')
  if (game === 'blocks') return arcade.topOut()
  if (mode === 'endless') return tapInMore(arcade, 'Resolver para mim')
  if (mode !== 'custom') return arcade.walk(mode === 'journey' ? FIRST_MAZE_WAY : 'rrrrrr')
  // Only the large maze has a map, so the short maze has opened once the map is gone.
  await expect(arcade.page.locator('.maze-map')).toBeVisible()
  await arcade.drop('short.txt', 'WWW\nS F\nWWW')
  await expect(arcade.page.locator('.maze-map')).toHaveCount(0)
  await arcade.walk('rr')
}

/** The other modes are laid out much as one of these is. */
const DISTINCT_LAYOUTS = ['marathon', 'versus', 'puzzle', 'levels', 'journey', 'custom', 'campaign']

for (const game of GAME_IDS) {
  // First Steps has none of the usual panels, so first-steps.spec.ts checks its layout.
  for (const mode of modesOf(game).filter((each) => each !== 'first-steps')) {
    const tag = DISTINCT_LAYOUTS.includes(mode) ? [] : ['@exhaustive']
    test(`${game} ${mode} fits a small phone both ways up, from its start to its result`, { tag }, async ({ web }) => {
      const arcade = await web({ game, mode, lang, seed: 'oak' }, SMALL_PHONE)
      await expect(arcade.main).toHaveAttribute('data-phase', /ready|playing/)
      if ((await arcade.main.getAttribute('data-phase')) === 'ready') {
        await expectToFitPhone(arcade, 'ready')
        await arcade.page.locator('.prompt').tap()
      }
      await arcade.expectPhase('playing')
      await expectToFitPhone(arcade, 'play')
      await arcade.command('game.pause').tap()
      await arcade.expectPhase('paused')
      await expectToFitPhone(arcade, 'pause')
      await finish(arcade, game, mode)
      await expect(arcade.page.locator('.result')).toBeVisible()
      await expectToFitPhone(arcade, 'result')
    })
  }
}

test('Home and the dialogs fit a small phone both ways up', async ({ web }) => {
  const arcade = await web({ lang }, SMALL_PHONE)
  const { page } = arcade
  async function inspect(content: string) {
    await expect(page.locator(`dialog ${content}`).first()).toBeVisible()
    await expectToFitPhone(arcade, content)
    await page.locator('dialog > header button').tap()
  }
  await expectToFitPhone(arcade, 'home')
  for (const [id, content] of Object.entries({
    help: '.rules',
    settings: '.row',
    daily: 'table',
    records: '.records',
  })) {
    await arcade.command(`app.${id}`).tap()
    await inspect(content)
  }
  await page.locator('.card-modes').first().tap()
  await inspect('.tile')

  await arcade.card('Labirinto').tap()
  await arcade.command('game.levels').tap()
  await inspect('.stop')
  await arcade.command('game.home').tap()

  await arcade.card('Sokoban').tap()
  await arcade.command('game.levels').tap()
  await inspect('.level')
  await arcade.command('game.more').tap()
  await inspect('.code')
  await tapInMore(arcade, 'Biblioteca')
  await inspect('.entry')
  await tapInMore(arcade, /^Editor/)
  await page.setViewportSize(SMALL_PHONE_SIZES.sideways)
  await expect(page.locator('.editor-canvas')).toBeInViewport({ ratio: 1 })
  await inspect('.editor-canvas')
})

test('the lists of Plane Fight fit a small phone both ways up', async ({ web }) => {
  const arcade = await web({ lang }, SMALL_PHONE)
  await importProgress(arcade)
  for (const [mode, choice] of [
    [/^Campanha/, /O Campo/],
    [/^Treino/, /Cargas de Profundidade/],
  ]) {
    await arcade.button('Modos').last().tap()
    await arcade.button(mode).tap()
    await arcade.page.locator('.option-list').tap()
    await expect(arcade.button(choice)).toBeVisible()
    await expectToFitPhone(arcade, 'list')
    await arcade.button(choice).tap()
    await expect(arcade.page.locator('.option-list')).toHaveText(choice)
    await expectToFitPhone(arcade, 'ready')
  }
})

for (const [ideas, tips] of [
  [4, /tocha.*chave.*gelo.*portal/s],
  [7, /ponte.*botão.*caçador/s],
] as const) {
  test(`a custom maze with ${ideas} ideas shows its tips on a small phone`, async ({ web }) => {
    const arcade = await web({ game: 'maze', lang }, SMALL_PHONE)
    await tapInMore(arcade, 'Criar um labirinto')
    await expect(arcade.button('Jogar')).toBeInViewport({ ratio: 1 })
    await expectToFitPhone(arcade, 'maker')
    await expect(arcade.page.getByRole('switch')).toHaveCount(7)
    for (const idea of (await arcade.page.getByRole('switch').all()).slice(0, ideas)) await idea.tap()
    await arcade.page.getByRole('textbox').fill('oak')
    await arcade.button('Jogar').tap()
    await expect(arcade.page.locator('.hud .tip')).toHaveText(tips)
    await expectToFitPhone(arcade, 'tips')
  })
}

test('at 800 by 600, the Falling Blocks result leaves the toolbar clear', async ({ web }) => {
  const arcade = await web(
    { game: 'blocks' },
    { viewport: { width: 800, height: 600 }, reducedMotion: 'no-preference' },
  )
  await arcade.press('Space')
  await arcade.expectPhase('playing')
  await arcade.topOut()
  await expect(arcade.page.locator('.result .report')).toBeVisible()
  expect(await layoutFaults(arcade.page)).toEqual([])
})

test('a tall result fits the desktop’s smallest windows', async ({ web }) => {
  const sizes = {
    narrowest: { width: 400, height: 480 },
    oneColumn: { width: 640, height: 480 },
    twoColumns: { width: 660, height: 480 },
  }
  const arcade = await web({ game: 'maze', lang }, { viewport: sizes.narrowest })
  await arcade.walk(FIRST_MAZE_WAY)
  await expect(arcade.page.locator('.result .report')).toBeAttached()
  await expectToFit(arcade.page, 'result', sizes)
})
