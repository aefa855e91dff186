import { axeViolations } from '../support/axe'
import { expect, test } from '../support/test'
import { tour } from '../support/tour'

test.use({ reduceMotion: true })

test('axe finds no violation on any screen, in either theme', async ({ web }) => {
  test.slow()
  const arcade = await web({}, { viewport: { width: 1000, height: 700 } })
  await tour(arcade, async (name) => {
    for (const colorScheme of ['dark', 'light'] as const) {
      await arcade.page.emulateMedia({ colorScheme })
      await expect(arcade.page.locator('html')).toHaveAttribute('data-theme', colorScheme)
      // The themes differ only in colour, so the other rules are run once.
      const rules = colorScheme === 'dark' ? ['color-contrast'] : undefined
      expect.soft(await axeViolations(arcade.page, rules), `${name}, ${colorScheme}`).toEqual([])
    }
  })
})

test('in Portuguese at 200% text in a small window, no text is clipped', async ({ web }) => {
  test.slow()
  const arcade = await web({ lang: 'pt-BR' })
  await arcade.button('Ajustes').click()
  await arcade.button('Acessibilidade').click()
  await arcade.button('200%').click()
  await arcade.press('Escape')
  await tour(arcade, async (name) => {
    const clipped = await arcade.page
      .locator('button, h1, h2, h3, p, dt, dd, .stat, .row, .panel, .dialog-body')
      .evaluateAll((elements) =>
        elements
          .filter((element) => element.checkVisibility() && !element.closest('.unseen'))
          .filter(
            (element) =>
              element.scrollWidth > element.clientWidth + 2 || element.getBoundingClientRect().right > innerWidth,
          )
          .map((element) => element.outerHTML.slice(0, 120)),
      )
    expect.soft(clipped, name).toEqual([])
  })

  // A large monitor has room for the usual layout, with the HUD to the right of the playfield.
  await arcade.page.setViewportSize({ width: 3440, height: 1440 })
  await expect.poll(async () => (await arcade.page.locator('.hud').boundingBox())!.x).toBeGreaterThan(3440 / 2)
})
