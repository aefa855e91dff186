import { Desktop } from '../support/desktop'
import { expect, test } from '../support/test'

test('the native menu follows the system’s languages, and a switch in Settings', async ({ folder, display, watch }) => {
  test.skip(process.platform !== 'linux', 'Only there does the environment set the languages.')
  const arcade = await watch(await Desktop.open(folder, { ...display.env, LANGUAGE: 'eu:pt_BR:en' }, []))
  await expect.poll(async () => (await arcade.menuItem('game.pause')).label).toBe('Pausar')
  await arcade.menu('app.settings')
  await arcade.button('简体中文').click()
  await expect.poll(async () => (await arcade.menuItem('play.maze')).label).toBe('迷宫')
})
