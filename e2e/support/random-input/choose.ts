import { between, pick } from '#engine/rules/random'
import { ARROWS, type Devices } from './devices'
import { isInPlay, placeOf } from './places'

const PLAY_KEYS = [...ARROWS, ...ARROWS, ...ARROWS, ...'w a s d w a s d Space z x c Shift'.split(' ')]
const MENU_KEYS = [...ARROWS, ...ARROWS, 'Tab', 'Tab', 'Home', 'End', 'PageDown']
const OTHER_KEYS = 'Space Space Enter Enter Escape Backspace Delete = - z y x c h p u m r g b q e f n 1 7'.split(' ')

const pressSome = (keys: string[], most: number) => (devices: Devices) =>
  devices.press(...Array.from({ length: between(devices.random, 1, most) }, () => pick(devices.random, keys)))

/** Each kind of input has a weight for while a game is being played, and one for everywhere else. */
const CHOICES: [inPlay: number, elsewhere: number, send: (devices: Devices) => Promise<unknown>][] = [
  [110, 6, pressSome(PLAY_KEYS, 120)],
  [0, 50, pressSome(MENU_KEYS, 40)],
  [24, 30, pressSome(OTHER_KEYS, 6)],
  [8, 2, (devices) => devices.holdOrRelease()],
  [12, 50, (devices) => devices.click()],
  [8, 5, (devices) => devices.clickAnywhere()],
  [4, 2, (devices) => devices.drag()],
  [2, 2, (devices) => devices.turnWheel()],
  [4, 6, (devices) => devices.tapControl()],
  [4, 1, (devices) => devices.swipe()],
  [28, 16, (devices) => devices.usePad()],
  [5, 4, (devices) => devices.plugOrUnplugPad()],
  [10, 8, (devices) => devices.menu()],
  [3, 3, (devices) => devices.switchProfile()],
  [2, 2, (devices) => devices.resize()],
  [2, 1, (devices) => devices.loseFocus()],
  [12, 12, (devices) => devices.offerFile()],
]

/** Sends one input, or a short burst of them. */
export async function sendRandomInput(devices: Devices) {
  const inPlay = isInPlay(await placeOf(devices.arcade.page))
  const weighted = CHOICES.flatMap(([playing, elsewhere, send]) =>
    Array<typeof send>(inPlay ? playing : elsewhere).fill(send),
  )
  await pick(devices.random, weighted)(devices)
}
