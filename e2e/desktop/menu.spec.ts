import { execFileSync } from 'node:child_process'
import { canMakeDisplay, findProgram } from '../../tools/testing/runtimes'
import { expect, test } from '../support/test'

test.use({ density: 1 })

const hasRealKeys = canMakeDisplay() && findProgram('xdotool') && findProgram('openbox')

for (const game of ['blocks', 'shooter']) {
  test(`in the native menu, Pause only stops ${game}, Resume counts back in, and Restart asks first`, async ({
    desktop,
  }) => {
    const arcade = await desktop({ game })
    await arcade.press('Space')
    await arcade.expectAbove('time', 200)
    expect((await arcade.menuItem('game.resume')).enabled).toBe(true)
    await arcade.menu('game.pause')
    await arcade.expectPhase('paused')
    const paused = await arcade.hud()
    await arcade.menu('game.pause')
    await arcade.frames(40)
    await arcade.expectPhase('paused')
    expect(await arcade.hud()).toEqual(paused)

    const counting = arcade.page.waitForFunction(() => document.querySelector('main')!.dataset.phase === 'countdown')
    await arcade.menu('game.resume')
    await counting
    await arcade.expectAbove('time', paused.time)

    await arcade.menu('game.restart')
    await expect(arcade.button('Keep this run')).toBeFocused()
    await arcade.press('Enter')
    await arcade.expectPhase('paused')
    await arcade.expectAbove('time', paused.time)
    await arcade.menu('game.restart')
    await arcade.dialog.getByRole('button', { name: 'Restart' }).click()
    await arcade.expectPhase('ready')
    await arcade.expectValue('time', 0)
  })
}

test('the real menu bar ignores a lone Alt, pauses a run as it opens, and its Pause item pauses', async ({
  desktop,
  display,
}) => {
  test.skip(!hasRealKeys && !process.env.NO_SKIP, 'It needs Linux with Xvfb, openbox and xdotool.')
  const arcade = await desktop({ game: 'blocks' })
  const key = (name: string) => execFileSync('xdotool', ['key', name], { env: display.env })

  async function choosePause(onceOpen: () => Promise<void>) {
    const watched = await arcade.app.evaluateHandle(({ Menu }) => {
      const { submenu } = Menu.getApplicationMenu()!.items.find(({ label }) => label === '&Game')!
      const seen = { open: false }
      submenu!.on('menu-will-show', () => (seen.open = true)).on('menu-will-close', () => (seen.open = false))
      return seen
    })
    const isOpen = () => watched.evaluate(({ open }) => open)
    key('alt+g')
    await expect.poll(isOpen).toBe(true)
    await onceOpen()
    key('Return')
    await expect.poll(isOpen).toBe(false)
  }

  await arcade.expectFocus()
  key('space')
  await arcade.expectAbove('time', 200)
  key('alt')
  await arcade.expectAbove('time', (await arcade.value('time')) + 500)
  key('space')
  await arcade.expectAbove('score', 0)
  await arcade.expectPhase('playing')

  await choosePause(() => arcade.expectPhase('paused'))
  const time = await arcade.value('time')
  await arcade.frames(40)
  await arcade.expectPhase('paused')
  await arcade.expectValue('time', time)

  // An open menu leaves a puzzle alone, so here it can only be the item that pauses.
  await arcade.menu('play.maze')
  await arcade.expectGame('maze', 'playing')
  await expect.poll(async () => (await arcade.menuItem('app.help')).label).toBe('How to Play Maze')
  await choosePause(() => arcade.expectPhase('playing'))
  await arcade.expectPhase('paused')
})

test('Undo and Redo reach what is in front: the editor, a text field, or else the game', async ({ desktop }) => {
  const arcade = await desktop({ game: 'sokoban' })
  await arcade.walk('rr')
  await arcade.menu('app.about')
  await expect.poll(async () => (await arcade.menuItem('game.undo')).enabled).toBe(false)
  await arcade.menu('game.levels')
  await arcade.button('Editor').click()
  const width = arcade.page.getByRole('slider', { name: 'Width' })
  const before = Number(await width.inputValue())
  await width.press('ArrowRight')
  await arcade.page.keyboard.press('ControlOrMeta+z')
  await expect(width).toHaveValue(String(before))
  await arcade.menu('game.redo')
  await expect(width).toHaveValue(String(before + 1))

  const title = arcade.page.getByRole('textbox', { name: 'Title' })
  await title.pressSequentially('a')
  await arcade.menu('game.undo')
  await expect(title).toHaveValue('')
  await arcade.menu('game.redo')
  await expect(title).toHaveValue('a')
  await expect(width).toHaveValue(String(before + 1))

  await arcade.press('Escape')
  await arcade.expectValue('moves', 2)
  await arcade.menu('game.undo')
  await arcade.expectValue('moves', 1)
})

test('labels, check marks and enabled states follow the game', async ({ desktop }) => {
  const arcade = await desktop()
  const expectItem = (id: string, state: object) => expect.poll(() => arcade.menuItem(id)).toMatchObject(state)
  await expectItem('game.pause', { enabled: false, accelerator: 'CmdOrCtrl+P' })
  await expectItem('game.home', { enabled: false })

  await arcade.menu('play.sokoban')
  await expectItem('play.sokoban', { checked: true })
  await expectItem('game.restart', { label: 'Restart Level', enabled: false })
  await expectItem('game.undo', { enabled: false })
  await arcade.walk('r')
  await arcade.menu('game.undo')
  await arcade.expectValue('moves', 0)
  await arcade.menu('game.redo')
  await arcade.expectValue('moves', 1)
  await expectItem('game.redo', { enabled: false })

  await arcade.press('m')
  await expectItem('app.mute', { checked: true })
  await arcade.page.keyboard.press('ControlOrMeta+4')
  await expectItem('play.shooter', { checked: true })
  await expectItem('play.sokoban', { checked: false })
  await expectItem('game.restart', { label: 'Restart' })
  await arcade.menu('game.home')
  await arcade.expectHome()
})
