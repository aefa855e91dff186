import type { Arcade } from '../support/arcade'
import { Finger, PHONE } from '../support/finger'
import { expect, test as base } from '../support/test'

const test = base.extend<{ touched: (title: string, game: string) => Promise<{ arcade: Arcade; finger: Finger }> }>({
  touched: ({ desktop, web }, use, { project }) =>
    use(async (title, game) => {
      const arcade = await (project.name === 'electron' ? desktop() : web({}, PHONE))
      const finger = await Finger.on(arcade.page)
      await finger.tap(arcade.card(title))
      await expect(arcade.main).toHaveAttribute('data-game', game)
      return { arcade, finger }
    }),
})

test('Falling Blocks by touch: each gesture, and a slow drag is no flick', async ({ touched }) => {
  const { arcade, finger } = await touched('Falling Blocks', 'blocks')
  await expect(arcade.page.getByRole('region', { name: 'Marathon' })).toContainText('Flick down')
  await finger.tap(arcade.button('Start'))
  await arcade.expectPhase('playing')
  await finger.tap()
  await finger.tap(undefined, 2)
  await finger.swipe(-50, 0, 300)
  await finger.swipe(0, 160, 700)
  await finger.swipe(0, -160, 60)
  await finger.swipe(0, 160, 60)
  await arcade.expectAbove('score', 20)

  await finger.tap(arcade.button('Pause'))
  await expect
    .poll(async () => (await arcade.savedInputs('blocks.marathon')).join(' '))
    .toMatch(/^\+cw -cw \+ccw -ccw \+left -left (slide )+\+soft -soft \+hold -hold \+soft -soft drop$/)
})

test('Sokoban by touch: a swipe, undo, restart, and a held swipe to the win', async ({ touched }) => {
  const { arcade, finger } = await touched('Sokoban', 'sokoban')
  await finger.swipe(0, -60)
  await finger.swipe(60, 0)
  await arcade.expectValue('moves', 2)
  await finger.tap(arcade.button('Undo'))
  await arcade.expectValue('moves', 1)
  await finger.tap(arcade.button('Restart'))
  await arcade.expectValue('moves', 0)
  await finger.down()
  await finger.move(60, 0, 80)
  await arcade.expectPhase('won')
  await finger.up()
  await arcade.expectValue('moves', 6)
  await finger.tap(arcade.button('Next level'))
  await arcade.expectValue('level', 2)
})

test('Maze by touch: a held swipe stops at the hedge, and turns without a lift', async ({ touched }) => {
  const { arcade, finger } = await touched('Maze', 'maze')
  await finger.down()
  await finger.move(60, 0, 80)
  await arcade.expectValue('moves', 5)
  await finger.move(0, 100, 80)
  await arcade.expectAbove('moves', 6)
  await finger.up()
  await finger.tap(arcade.button('How to Play'))
  await expect(arcade.dialog).toContainText('Swipe and hold')
})

test('Plane Fight by touch: the plane goes as far as the finger, and shoots an enemy down', async ({ touched }) => {
  const { arcade, finger } = await touched('Plane Fight', 'shooter')
  await finger.tap(arcade.button('Start'))
  await expect(arcade.button('Bomb')).toBeEnabled()
  const { width } = (await arcade.page.locator('.field').boundingBox())!
  await finger.swipe(0, width / 4, 200)
  await finger.tap(arcade.button('Pause'))
  const dragged = async () => (await arcade.savedLog('shooter.classic')).reduce((sum, input) => sum + input.args[1], 0)
  await expect.poll(dragged).toBe(120)

  await finger.tap(arcade.button('Resume').first())
  await finger.down()
  for (let sweep = 0; (await arcade.value('score')) === 0; sweep++) {
    await finger.move(sweep % 2 ? -40 : 40, 0, 100)
    await arcade.expectAbove('time', (await arcade.value('time')) + 700)
  }
  await finger.up()
})
