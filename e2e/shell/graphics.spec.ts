import { GAME_IDS } from '#shared/games'
import { FIRST_MAZE_WAY } from '../../tools/testing/keys'
import type { Arcade } from '../support/arcade'
import { expect, test } from '../support/test'

/** Counts the colours that the playfield shows, if it is drawn on a 2D canvas. */
const coloursWithoutWebGL = (arcade: Arcade) =>
  arcade.page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data
    return new Set(new Uint32Array(pixels?.buffer ?? [])).size
  })

test('without WebGL, every game is drawn and can be played', { tag: '@desktop' }, async ({ open }) => {
  const arcade = await open()
  await arcade.page.evaluate(() => {
    const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext')
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.includes('webgl') ? null : getContext.call(this, kind, options)
    }
  })
  for (const [card, game] of GAME_IDS.entries()) {
    await arcade.page.locator('.card').nth(card).click()
    await expect(arcade.main).toHaveAttribute('data-game', game)
    await arcade.press('Space', 'ArrowRight')
    await arcade.expectAbove('time', 0)
    await expect.poll(() => coloursWithoutWebGL(arcade)).toBeGreaterThan(100)
    await arcade.button('Home').click()
  }
})

test(
  'when WebGL is lost for good, the run goes on without it, and a notice says why',
  { tag: '@desktop' },
  async ({ open }) => {
    const arcade = await open({ game: 'maze' })
    await arcade.walk(FIRST_MAZE_WAY.slice(0, 5))
    await arcade.loseWebGL()
    await expect(arcade.alert).toContainText('WebGL')
    await expect.poll(() => coloursWithoutWebGL(arcade)).toBeGreaterThan(100)
    await arcade.walk(FIRST_MAZE_WAY.slice(5))
    await arcade.expectPhase('won')
  },
)

test('when WebGL comes back, the board is drawn as it was', async ({ open }) => {
  const arcade = await open({ game: 'sokoban' })
  await arcade.expectGame('sokoban', 'playing')
  const picture = async () =>
    (await arcade.page.locator('.field').screenshot({ animations: 'disabled' })).toString('hex')
  await expect.poll(() => arcade.framesAskedFor()).toBe(0)
  const before = await picture()
  await arcade.page.locator('canvas').evaluate(async (canvas: HTMLCanvasElement) => {
    const control = (canvas.getContext('webgl2') ?? canvas.getContext('webgl'))!.getExtension('WEBGL_lose_context')!
    const event = (type: string) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)))
    control.loseContext()
    await event('webglcontextlost')
    control.restoreContext()
    await event('webglcontextrestored')
  })
  await arcade.frames(2)
  await expect.poll(async () => (await picture()) === before).toBe(true)
  await expect(arcade.alert).toHaveCount(0)
})
