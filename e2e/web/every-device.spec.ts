import { GAME_IDS, GAMES, modesForTwoOf, modesOf, type GameId } from '#shared/games'
import type { Arcade } from '../support/arcade'
import { PHONE } from '../support/finger'
import { keyboard, mouse, pad, touch, WAYS, type Device, type Way } from '../support/one-device'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

const DEVICES = { keyboard, mouse, pad, touch }
const TABLET = { ...PHONE, viewport: { width: 960, height: 600 } }
const LEFT_HALF = { Right: 'KeyD', Down: 'KeyS', Left: 'KeyA', Up: 'KeyW' }

/** Returns the inputs of every saved run of a mode. */
async function savedInputs(arcade: Arcade, game: GameId, mode: string) {
  const keys = await arcade.page.evaluate(async () => {
    const answer = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)))
    const database = await answer(indexedDB.open('quarterless'))
    const parts = await answer(database.transaction('journals').objectStore('journals').getAllKeys())
    return [...new Set((parts as [string, number][]).map(([key]) => key))]
  })
  const own = keys.filter((key) => `${key}.`.startsWith(`${game}.${mode}.`))
  return (await Promise.all(own.map((key) => arcade.savedLog(key)))).flat()
}

/** Starts the run on screen, steers for each player, pauses, resumes, and leaves for Home. */
async function play(arcade: Arcade, game: GameId, mode: string, devices: Device[]) {
  const [first] = devices
  await expect(arcade.main).toHaveAttribute('data-game', game)
  await expect(arcade.main).toHaveAttribute('data-phase', /ready|playing/)
  if ((await arcade.main.getAttribute('data-phase')) === 'ready') await first.choose(arcade.page.locator('.prompt'))
  await arcade.expectPhase('playing')
  // In Falling Blocks, Up or Down could drop the only piece of a puzzle.
  const ways = (Object.keys(WAYS) as Way[]).filter((way) => game !== 'blocks' || WAYS[way][0] !== 0)
  for (const device of devices) for (const way of ways) await device.steer(way)

  // First Steps has no clock, so its screen has a button for Home and none for a pause.
  if (mode === 'first-steps' && first.isPointer) await first.choose(arcade.command('game.home'))
  else {
    await first.pause()
    await arcade.expectPhase('paused')
    await first.choose(arcade.page.locator('.curtain, .panel').getByRole('button', { name: 'Resume' }))
    await arcade.expectPhase('playing')
    await first.pause()
    await first.choose(arcade.page.locator('.panel, .picture-buttons').locator('[data-command="game.home"]'))
  }
  await arcade.expectHome()

  const whoMoved = async () => (await savedInputs(arcade, game, mode)).map(({ player }) => player)
  await expect.poll(whoMoved).toEqual(expect.arrayContaining(devices.map((_, index) => index + 1)))
}

for (const [name, connect] of Object.entries(DEVICES)) {
  for (const [card, game] of GAME_IDS.entries()) {
    test(
      `every mode of ${GAMES[game].title.en} is played by ${name} alone`,
      { tag: '@exhaustive' },
      async ({ web }) => {
        test.slow()
        const arcade = await web({}, name === 'touch' ? PHONE : {})
        const device = await connect(arcade.page)
        for (const mode of modesOf(game)) {
          await test.step(mode, async () => {
            await device.choose(arcade.page.locator('.card-modes').nth(card))
            await device.choose(arcade.page.locator(`.tile[value="${mode}"]`))
            await play(arcade, game, mode, [device])
          })
        }
      },
    )
  }
}

interface Pair {
  readonly devices: Device[]
  join(): Promise<unknown>
}

const PAIRS: Record<string, (arcade: Arcade) => Promise<Pair>> = {
  'one keyboard': async (arcade) => ({
    devices: [keyboard(arcade.page, (way) => LEFT_HALF[way]), keyboard(arcade.page)],
    join: () => arcade.press('KeyW', 'ArrowUp'),
  }),
  async 'two pads'({ page }) {
    const devices = [await pad(page, 0), await pad(page, 1)]
    return { devices, join: () => devices[0].press('A').then(() => devices[1].press('X')) }
  },
  async 'a mouse and a pad'(arcade) {
    const second = await pad(arcade.page)
    const join = async () => (await arcade.button('Join').first().click(), second.press('A'))
    return { devices: [mouse(arcade.page, 1), second], join }
  },
  'one tablet': async (arcade) => ({
    devices: [await touch(arcade.page, 1), await touch(arcade.page, 2)],
    join: async () => (await arcade.button('Join').first().tap(), arcade.button('Join').tap()),
  }),
}

for (const [name, connect] of Object.entries(PAIRS)) {
  test(`every mode for two is played with ${name}`, { tag: '@exhaustive' }, async ({ web }) => {
    test.slow()
    const arcade = await web({}, name === 'one tablet' ? TABLET : {})
    const pair = await connect(arcade)
    const [first] = pair.devices
    const modes = GAME_IDS.flatMap((game) => modesForTwoOf(game).map((mode) => ({ game, mode })))
    for (const [tile, { game, mode }] of modes.entries()) {
      await test.step(`${game} ${mode}`, async () => {
        await first.choose(arcade.button('2 Players'))
        await first.choose(arcade.page.locator('.tile').nth(tile))
        if (tile === 0) {
          await expect(arcade.button('Play')).toBeDisabled()
          await pair.join()
          await first.choose(arcade.button('Play'))
        }
        await play(arcade, game, mode, pair.devices)
      })
    }
  })
}
