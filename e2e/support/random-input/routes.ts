// A route is a few aimed inputs that lead where chance alone seldom goes. It gives up if the way is not there.
import { errors } from '@playwright/test'
import { between, pick, shuffled, type Random } from '#engine/rules/random'
import { playCommand } from '#shared/commands'
import { GAME_IDS, type GameId } from '#shared/games'
import type { Devices } from './devices'
import { CODES, REPLAYS, textFile } from './files'

const PATIENCE_MS = 10_000
const DROPS_TO_TOP_OUT = 24
const NAMES = ['Ada', '安', '../x', '<b>', ' ', 'con', 'x'.repeat(50)]

async function shown({ arcade }: Devices, selector: string) {
  await arcade.page.waitForFunction((wanted) => document.querySelector(wanted), selector, { timeout: PATIENCE_MS })
}

/** Clicks any one of the controls that match. */
async function click(devices: Devices, selector: string) {
  const point = await devices.arcade.page.waitForFunction(
    ([wanted, which]) => {
      const controls = [...document.querySelectorAll(wanted)].filter((control) => control.checkVisibility())
      const control = controls.at(which % controls.length)
      if (!control) return undefined
      control.scrollIntoView({ block: 'nearest', behavior: 'instant' })
      const box = control.getBoundingClientRect()
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2]
      return control.contains(document.elementFromPoint(x, y)) ? { x, y } : undefined
    },
    [selector, between(devices.random, 0, 999)] as const,
    { timeout: PATIENCE_MS },
  )
  await devices.click(await point.jsonValue())
}

async function enter(devices: Devices, game: GameId) {
  await devices.menu('game.home')
  await shown(devices, '[data-screen=home]')
  await devices.menu(playCommand(game))
  await shown(devices, `[data-screen=game][data-game=${game}]`)
}

async function chooseMode(devices: Devices, game: GameId, mode?: string) {
  await enter(devices, game)
  await devices.menu('game.modes')
  await click(devices, mode ? `dialog button[value=${mode}]` : 'dialog button[value]')
}

async function useTool(devices: Devices, game: GameId, tool: string) {
  await enter(devices, game)
  await devices.menu('game.more')
  await click(devices, `dialog button[value=${tool}]`)
  await shown(devices, 'dialog:not(.more)')
}

async function winLevel(devices: Devices) {
  const gap = between(devices.random, 1, 9)
  const wall = '#'.repeat(gap + 5)
  await devices.menu('game.home')
  await shown(devices, '[data-screen=home]')
  await devices.drop(textFile('corridor.xsb', `${wall}\n#@${' '.repeat(gap)}$.#\n${wall}\n`))
  await shown(devices, '[data-game=sokoban][data-phase=playing]')
  await devices.press('Right', 'Left', ...Array<string>(gap + 1).fill('Right'))
  await shown(devices, '.result')
}

async function topOut(devices: Devices) {
  await chooseMode(devices, 'blocks', pick(devices.random, ['marathon', 'sprint', 'dig']))
  await shown(devices, 'body:not(:has(dialog)) :is([data-phase=ready], [data-phase=paused])')
  await devices.press('Space')
  await shown(devices, '[data-phase=playing]')
  await devices.press(...Array<string>(DROPS_TO_TOP_OUT).fill('Space'))
  await shown(devices, '.result')
}

async function review(devices: Devices) {
  await topOut(devices)
  await click(devices, '.result .choices > :first-child')
  await shown(devices, '[data-screen=review]')
  await click(devices, '.moment button')
}

async function watchReplay(devices: Devices) {
  await devices.drop(pick(devices.random, REPLAYS))
  await shown(devices, '[data-screen=replay]')
}

async function makeProfile(devices: Devices) {
  await devices.menu('app.profiles')
  await click(devices, 'dialog.profiles .choices button')
  await click(devices, 'dialog .text-field')
  await devices.type(pick(devices.random, NAMES))
  await devices.press('Enter')
}

async function joinSecondPlayer(devices: Devices) {
  await devices.menu('app.twoPlayers')
  await click(devices, 'dialog .dialog-body button')
  await shown(devices, 'dialog.join')
  await devices.usePad()
  await devices.press('w', 'Up')
  await click(devices, 'dialog.join .primary:enabled')
  await shown(devices, 'output[data-player="2"]')
  await devices.press('Space')
}

async function pasteCode(devices: Devices) {
  await devices.menu('file.paste')
  await click(devices, 'dialog textarea')
  const code = pick(devices.random, CODES)
  await devices.type(pick(devices.random, [code, code, code.slice(0, -2)]))
  await click(devices, 'dialog .primary')
}

const ROUTES: Record<string, (devices: Devices) => Promise<void>> = {
  'any mode': (devices) => chooseMode(devices, pick(devices.random, GAME_IDS)),
  'blocks mode': (devices) => chooseMode(devices, 'blocks'),
  win: winLevel,
  loss: topOut,
  review,
  replay: watchReplay,
  editor: (devices) => useTool(devices, 'sokoban', 'editor'),
  library: (devices) => useTool(devices, 'sokoban', 'library'),
  maker: (devices) => useTool(devices, 'maze', 'make'),
  profile: makeProfile,
  'second player': joinSecondPlayer,
  code: pasteCode,
}

/** Yields the routes' names in rounds, each of which has every route once. */
export function* routeNames(random: Random): Generator<string, never> {
  for (;;) yield* shuffled(random, Object.keys(ROUTES))
}

export async function followRoute(devices: Devices, name: string) {
  const note = (group: string) => (devices.counts[`${group}: ${name}`] = (devices.counts[`${group}: ${name}`] ?? 0) + 1)
  try {
    await ROUTES[name](devices)
    note('routes followed')
  } catch (error) {
    if (!(error instanceof errors.TimeoutError)) throw error
    note('routes given up')
  }
}
