import { readFileSync } from 'node:fs'
import { GAME_IDS, modesForTwoOf } from '#shared/games'
import { axeViolations } from '../support/axe'
import { PHONE } from '../support/finger'
import { expectToFit } from '../support/layout'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

const TABLET_SIZES = { upright: { width: 600, height: 960 }, sideways: { width: 960, height: 600 } }
const TABLET = { ...PHONE, viewport: TABLET_SIZES.sideways }

test('a phone says that it is too small for two', async ({ web }) => {
  const arcade = await web({ game: 'maze', players: '2' }, PHONE)
  await arcade.expectHome()
  await expect(arcade.alert).toContainText('too small for two')
})

test('on a small tablet, two join by touch, and each game fits both ways up in the longest language', async ({
  web,
}) => {
  test.slow()
  const arcade = await web({ lang: 'pt-BR' }, TABLET)
  const { page } = arcade
  async function inspect(name: string, { withAxe = false } = {}) {
    await expectToFit(page, name, TABLET_SIZES)
    if (withAxe) expect.soft(await axeViolations(page), name).toEqual([])
  }

  const modes = GAME_IDS.flatMap((game) => modesForTwoOf(game).map((mode) => ({ game, mode })))
  for (const [tile, { game, mode }] of modes.slice(0, 3).entries()) {
    const isFirst = tile === 0
    await arcade.button('2 jogadores').tap()
    await expect(page.locator('.tile')).toHaveCount(modes.length)
    if (isFirst) await inspect('modes', { withAxe: true })
    await page.locator('.tile').nth(tile).tap()
    if (isFirst) {
      await arcade.button('Entrar').last().tap()
      await inspect('joining', { withAxe: true })
      await arcade.button('Entrar').tap()
      await arcade.button('Jogar').tap()
    }
    await arcade.expectGame(game, 'ready')
    await inspect(`${game} ready`, { withAxe: isFirst })
    await expect(page.locator('.ready')).not.toContainText('Zoom')
    await arcade.button('Vantagens').tap()
    await inspect(`${game} handicaps`)
    await page.locator('.prompt').tap()
    await arcade.expectPhase('playing')
    await inspect(`${game} play`, { withAxe: isFirst })

    await arcade.drop('a.qreplay', readFileSync(`fixtures/${game}.${mode}.two.qreplay`))
    await arcade.button('Pausar').and(page.locator('.transport *')).tap()
    await page.locator('.timeline input').fill('399')
    await inspect(`${game} replay`)
    await arcade.button('Assumir').tap()
    await expect(page.locator('.result')).toBeVisible({ timeout: 60_000 })
    await inspect(`${game} result`, { withAxe: isFirst })
    await page.locator('.result [data-command="game.home"]').tap()
  }
})
