import { resolve } from 'node:path'
import { FIRST_MAZE_WAY } from '../../tools/testing/keys'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

const CAUSES = {
  'replay-nested-setup.qreplay': 'Its board or its setup is not one that this game can have.',
  'replay-level-zero.qreplay': 'It names a level that cannot exist.',
  'replay-7m-inputs.qreplay': 'It holds more inputs than its play time has room for.',
}

const isForReplays = (worker: { url(): string }) => worker.url().includes('replay-worker')

test('an absurd replay is refused with its cause in a small heap, and the game goes on', async ({ desktop }) => {
  const arcade = await desktop({ game: 'maze' }, '--js-flags=--max-old-space-size=96')
  await arcade.walk(FIRST_MAZE_WAY.slice(0, 3))
  for (const [name, cause] of Object.entries(CAUSES)) {
    const started = arcade.page.waitForEvent('worker', isForReplays)
    await arcade.openFile(resolve('fixtures/awkward', name))
    await started
    await expect(arcade.alert).toContainText(`${name} cannot be opened. ${cause}`)
    await expect.poll(() => arcade.page.workers().filter(isForReplays)).toEqual([])
    await arcade.expectValue('moves', 3)
  }
  await arcade.walk(FIRST_MAZE_WAY.slice(3))
  await arcade.button('Watch the replay').click()
  await expect(arcade.timeline).toBeVisible()
})
