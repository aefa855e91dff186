import { directionArgs } from '#engine/rules/puzzle'
import { generateMaze } from '../../src/renderer/games/maze/generator/generate'
import { layoutOf } from '../../src/renderer/games/maze/rules/maze'
import { explore } from '../../src/renderer/games/maze/rules/search'
import { expect, test } from '../support/test'

/** The first maze of this seed begins with a straight corridor, of `CORRIDOR` steps. */
const LAUNCH = { game: 'maze', mode: 'time-attack', players: '2', seed: 'oak' }
const CORRIDOR = 9

test(
  'two race with held keys and with two fingers at once, and continue after a relaunch',
  { tag: '@desktop' },
  async ({ open }) => {
    let arcade = await open(LAUNCH)
    const expectMoves = (first: number, second: number) =>
      Promise.all([arcade.expectValue('moves', first, 1), arcade.expectValue('moves', second, 2)])
    await arcade.press('Space')
    await arcade.expectPhase('playing')

    const { page } = arcade
    for (const key of ['d', 'ArrowRight']) await page.keyboard.down(key)
    await expectMoves(CORRIDOR, CORRIDOR)
    for (const key of ['d', 'ArrowRight']) await page.keyboard.up(key)

    const session = await page.context().newCDPSession(page)
    await session.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 })
    const box = (await page.locator('.field').boundingBox())!
    const fingers = (dx: number) =>
      [0.25, 0.75].map((share, id) => ({ id, x: box.x + box.width * share + dx, y: box.y + box.height / 2 }))
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(0) })
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(-60) })
    await expectMoves(2 * CORRIDOR, 2 * CORRIDOR)
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })

    const maze = layoutOf(
      generateMaze({ cells: { width: 5, height: 5 }, algorithm: 'backtracker' }, `${LAUNCH.seed} 0`),
    )
    const way = directionArgs(explore(maze).directionsTo(maze.finish)!)
    await arcade.walk(way.map((direction) => 'urdl'[direction]).join(''))
    await arcade.expectValue('mazes', 1, 2)
    await expect(page.getByText('Guest: maze 1 solved')).toBeAttached()
    await arcade.press('Escape')
    await arcade.expectPhase('paused')
    await arcade.quit()

    arcade = await open(LAUNCH)
    await arcade.expectPhase('paused')
    await expectMoves(2 * CORRIDOR, 2 * CORRIDOR + way.length)
    expect([await arcade.value('mazes', 1), await arcade.value('mazes', 2)]).toEqual([0, 1])
  },
)
