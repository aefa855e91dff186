import { menuPalette } from '#shared/palette'
import type { Desktop } from '../support/desktop'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

const frameOf = ({ app }: Desktop) =>
  app.evaluate(({ nativeTheme, BrowserWindow }) => [
    nativeTheme.themeSource,
    BrowserWindow.getAllWindows()[0].getBackgroundColor().toLowerCase(),
  ])

test('the theme follows the system until one is chosen, which the frame then has too', async ({ desktop }) => {
  const first = await desktop()
  const root = first.page.locator('html')
  for (const colorScheme of ['dark', 'light'] as const) {
    await first.page.emulateMedia({ colorScheme })
    await expect(root).toHaveCSS('color-scheme', colorScheme)
  }
  await first.button('Settings').click()
  await first.button('Dark').click()
  await expect(first.page.locator('body')).toHaveCSS('background-color', 'rgb(11, 14, 29)')
  await expect.poll(() => frameOf(first)).toEqual(['dark', menuPalette('dark').ink])
  await first.quit()

  const second = await desktop()
  await expect(second.page.locator('html')).toHaveCSS('color-scheme', 'dark')
  expect(await frameOf(second)).toEqual(['dark', menuPalette('dark').ink])
})
