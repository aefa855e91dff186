import type { Press } from '#engine/host'
import { actionOf } from '#engine/input/actions'
import type { GameId } from '#shared/games'
import { BOTH_PLAYERS, otherPlayer } from '#shared/stored/players'
import { halvesOf, splitAction } from '../controls/bindings'
import type { Device } from '../controls/input-state'
import type { App } from '../create-app'

type Parts = Pick<App, 'seats' | 'bindings' | 'input'>

/** A driver that shows one pad as two reports each press twice, within this time. */
const ECHO_MS = 30

const WAYS: Readonly<Record<string, number>> = { left: -1, right: 1, PadLeft: -1, PadRight: 1 }

/**
 * Answers a press while two people join. A device's first press takes a seat, Left and Right then choose a profile, and
 * a pad's B leaves. Returns whether the press was taken, since any other works the dialog.
 */
export function pressToJoin(app: Parts, game: GameId, press: Press): boolean {
  return press.pad === undefined ? pressKey(app, game, press) : pressPad(app, press.pad, press)
}

function pressPad({ seats, input }: Parts, pad: number, { button, repeat, time }: Press): boolean {
  const player = seats.playerWithPad(pad)
  const isEcho = (other: Press): boolean => other.pad !== pad && other.button === button && time - other.time < ECHO_MS
  if (!player && input.held.all.some(isEcho)) return true
  // The button that opened the dialog may still be down.
  if (repeat) return true
  if (!player) {
    const free = BOTH_PLAYERS.find((each) => !seats.of(each).device || seats.of(each).isPadLost)
    if (!free || button === 'PadB') return false
    seats.join(free, 'pad', pad)
  } else if (button === 'PadB') seats.leave(player)
  else if (!seats.of(player).device) seats.join(player, 'pad', pad)
  else if (button in WAYS) seats.stepProfile(player, WAYS[button]!)
  // Until the other has joined, A would press whichever button has the focus.
  else return !seats.haveBothJoined && (button === 'PadA' || button === 'PadStart')
  return true
}

function pressKey({ seats, bindings }: Parts, game: GameId, { button, repeat }: Press): boolean {
  const { player: half, action } = splitAction(actionOf(bindings.actionsOf(halvesOf(game)), button) ?? '')
  if (!half) return false
  const deviceOf = (each: number): Device | undefined => (seats.of(each).isPadLost ? undefined : seats.of(each).device)
  // Beside a pad, the one player on the keyboard may use either half.
  const player = deviceOf(half) === 'pad' ? otherPlayer(half) : half
  const device = deviceOf(player)
  if (device && (device !== 'keys' || !(action in WAYS))) return false
  if (repeat) return true
  if (device) seats.stepProfile(player, WAYS[action]!)
  else seats.join(player, 'keys')
  return true
}
