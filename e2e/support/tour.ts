import { expect } from '@playwright/test'
import type { Arcade } from './arcade'

/** Visits every screen in any language, and calls `check` at each. */
export async function tour(arcade: Arcade, check: (name: string) => Promise<void>) {
  const { page } = arcade
  const visit = async (name: string) => {
    await page.evaluate(() => document.getAnimations().forEach((each) => each.finish()))
    await check(name)
  }
  async function dialog(id: string) {
    await arcade.command(id).click()
    await expect(page.getByRole('dialog')).toBeVisible()
    const tabs = await page.locator('dialog .tabs:not(.minor) button').all()
    if (tabs.length === 0) await visit(id)
    for (const [index, tab] of tabs.entries()) {
      await tab.click()
      await visit(`${id} ${index}`)
    }
    await page.locator('dialog > header button').click()
  }
  async function enter(card: number, phase: string) {
    await page.locator('.card').nth(card).click()
    await arcade.expectPhase(phase)
    await visit(`game ${card} ${phase}`)
  }

  await visit('home')
  for (const id of ['app.help', 'app.settings', 'app.daily']) await dialog(id)
  await arcade.command('app.settings').click()
  await dialog('app.about')
  await page.locator('dialog.settings > header button').click()

  await enter(0, 'ready')
  await arcade.press('Space', 'Space', 'Escape')
  await visit('pause')
  for (const id of ['game.restart', 'game.modes', 'game.more']) await dialog(id)
  await arcade.command('game.resume').click()
  await arcade.expectPhase('playing')
  await arcade.topOut()
  await visit('lost')
  const lookBack = page.locator('.result .choices').getByRole('button')
  await lookBack.first().click()
  await page.locator('.moment.rescue').waitFor()
  await visit('review')
  await page.locator('.moment .keep').first().click()
  await page.locator('.moment button').first().click()
  await expect(page.locator('.panes')).toBeVisible()
  await visit('comparison')
  await page.locator('.comparison-buttons .primary').click()
  await expect(page.locator('.panel.attempt')).toBeVisible()
  await visit('try')
  await page.locator('.attempt-bar button').click()
  await page.locator('.review-page > header > button').click()
  await lookBack.nth(1).click()
  await expect(page.locator('.transport')).toBeVisible()
  await visit('replay')
  await arcade.press('Escape')
  await page.locator('.result [data-command="game.home"]').click()
  await dialog('app.records')
  await dialog('app.drills')

  await enter(1, 'playing')
  await dialog('game.levels')
  await arcade.walk('rrrrrr')
  await visit('won')
  await page.locator('.result [data-command="game.home"]').click()
  await enter(2, 'playing')
  await dialog('game.levels')
  await arcade.walk('r')
  await arcade.command('game.home').click()
  await visit('home with a game to continue')
  await dialog('app.unfinished')
  await enter(3, 'ready')
}
