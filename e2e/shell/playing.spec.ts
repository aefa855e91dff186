import { LEVELS } from '../../src/renderer/games/sokoban/levels'
import { expect, test } from '../support/test'

test('the Space that starts or resumes drops nothing, and neither does key repeat', async ({ open }) => {
  const arcade = await open({ game: 'blocks' })
  const { keyboard } = arcade.page
  for (let repeats = 0; repeats < 3; repeats++) await keyboard.down('Space')
  await keyboard.up('Space')
  await arcade.expectAbove('time', 0)
  await arcade.press('p')
  await expect(arcade.button('Resume').first()).toBeFocused()
  await arcade.press('Space')
  await arcade.expectPhase('playing')
  await arcade.expectValue('score', 0)

  await keyboard.down('Space')
  const score = await arcade.value('score')
  expect(score).toBeGreaterThan(0)
  for (let repeats = 0; repeats < 3; repeats++) await keyboard.down('Space')
  await arcade.expectValue('score', score)
})

test('a pause hides the well, the queue and the hold', async ({ open }) => {
  const arcade = await open({ game: 'blocks' })
  /** Lists the canvas's pixels that are as bright as a piece, ignoring whatever the page shows over it. */
  async function brightPixels() {
    await arcade.frames(3)
    return arcade.page.locator('canvas').evaluate(async (canvas: HTMLCanvasElement) => {
      // A resize makes the stage draw, and its picture can be read only within that frame.
      canvas.parentElement!.style.height = `${canvas.clientHeight - 2}px`
      return new Promise<number[]>((resolve) => {
        const observer = new ResizeObserver(() => {
          const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!
          context.drawImage(canvas, 0, 0)
          const { data } = context.getImageData(0, 0, canvas.width, canvas.height)
          observer.disconnect()
          requestAnimationFrame(() => (canvas.parentElement!.style.height = ''))
          resolve([...data.keys()].filter((at) => at % 4 < 3 && data[at] > 215 && data[at | 3] === 255))
        })
        observer.observe(canvas)
      })
    })
  }
  // The scenery has bright pixels of its own. A pause must look the same whatever the well, the queue and the hold have.
  await arcade.press('Space', 'Escape')
  await arcade.expectPhase('paused')
  const scenery = await brightPixels()
  await arcade.press('Escape')
  await arcade.expectPhase('playing')
  await arcade.press('Space', 'c')
  expect((await brightPixels()).length).toBeGreaterThan(scenery.length + 1000)
  await arcade.press('Escape')
  await arcade.expectPhase('paused')
  expect(await brightPixels()).toEqual(scenery)
})

test('keys that are mashed as a run ends do not close its result, and then one press plays again', async ({ open }) => {
  const arcade = await open({ game: 'blocks' })
  await arcade.press('Space')
  await Promise.all(
    [...Array<string>(40).fill('Space'), 'ArrowDown', 'Enter', 'Escape', 'Space'].map((key) => arcade.press(key)),
  )
  await arcade.expectPhase('lost')
  await expect(arcade.page.getByText('Your first record')).toBeVisible()
  await expect(arcade.button('Play again')).toBeFocused()
  await expect(async () => {
    await arcade.press('Enter')
    expect(await arcade.main.getAttribute('data-phase')).toBe('playing')
  }).toPass()
  await arcade.expectValue('score', 0)
})

test('Sokoban by mouse: the picker, a restart that is undone, and undo after a win', async ({ open }) => {
  const arcade = await open()
  await arcade.card('Sokoban').click()
  await arcade.button('Levels').click()
  await expect(arcade.dialog.locator('img')).toHaveCount(30)
  await arcade.button(/^Level 2$/).click()
  await arcade.expectValue('level', 2)

  const { solution } = LEVELS[1]
  await arcade.walk(solution.slice(0, 4))
  await arcade.button('Restart').click()
  await arcade.expectValue('moves', 0)
  await arcade.button('Undo').click()
  await arcade.expectValue('moves', 4)
  await arcade.walk(solution.slice(4))
  await arcade.expectPhase('won')
  await arcade.press('z')
  await arcade.expectPhase('playing')
  await arcade.walk('lrr')
  await expect(arcade.page.getByText(`Your best is ${solution.length}`)).toBeVisible()
})

test('the keyboard alone reaches help and settings, and comes back', async ({ open }) => {
  const arcade = await open()
  await expect(arcade.card('Falling Blocks')).toBeFocused()
  await arcade.press('ArrowDown', 'ArrowLeft')
  await expect(arcade.button('Modes').first()).toBeFocused()
  await arcade.press('ArrowDown', 'ArrowRight')
  await expect(arcade.button('How to Play')).toBeFocused()
  await arcade.press('Enter')
  await expect(arcade.dialog).toContainText(/With a mouse.*Hard drop/)
  await arcade.press('ArrowRight', 'Enter')
  await expect(arcade.dialog).toContainText('can never pull')
  await arcade.press('Escape')
  await expect(arcade.button('How to Play')).toBeFocused()
  await arcade.press('ArrowRight', 'Enter')
  await expect(arcade.dialog).toBeVisible()
  await arcade.press('ArrowDown')
  const music = arcade.page.getByRole('slider', { name: 'Music' })
  await expect(music).toBeFocused()
  await arcade.press('ArrowLeft')
  await expect(music).toHaveValue('55')
})

test('the mouse works after a dialog has closed, and flies the plane', async ({ open }) => {
  const arcade = await open()
  await arcade.button('Settings').click()
  await arcade.button('About Quarterless').click()
  await expect(arcade.dialog).toHaveAccessibleName('About Quarterless')
  await arcade.press('Escape')
  await expect(arcade.button('General')).toBeFocused()
  await arcade.button('Close').click()
  await arcade.card('Plane Fight').click()
  await arcade.button(/to start/).click()
  await arcade.page.locator('.field').dragTo(arcade.page.getByRole('heading', { level: 1 }))
  await expect.poll(() => arcade.savedInputs('shooter.classic')).toContain('drag')
})

test('a still screen asks for no frames', async ({ open }) => {
  const arcade = await open({ game: 'maze' })
  const framesAskedFor = () => arcade.framesAskedFor()
  await arcade.walk('r')
  await expect.poll(framesAskedFor).toBe(0)
  await arcade.button('Home').click()
  await arcade.card('Plane Fight').click()
  await arcade.expectPhase('ready')
  await arcade.press('Space')
  expect(await framesAskedFor()).toBeGreaterThan(5)
  await arcade.press('Escape')
  await expect.poll(framesAskedFor).toBe(0)
})
