// These functions say whose press it is in the run on screen, and which action it is bound to.
import type { Press } from '#engine/host'
import { actionOf, type Actions } from '#engine/input/actions'
import { FIRST_PLAYER } from '#shared/stored/input'
import { BOTH_PLAYERS } from '#shared/stored/players'
import { DEFAULT_PREFERENCES, type Preferences } from '#shared/stored/settings'
import type { App } from '../create-app'
import type { GameScreenState } from '../navigation/screen-state'
import { halvesOf, splitAction } from './bindings'

type Parts = Pick<App, 'bindings' | 'seats'>
type Played = Pick<GameScreenState, 'game' | 'players' | 'playerProfiles'>

export const preferencesOf = ({ playerProfiles }: Played, player: number): Preferences =>
  playerProfiles[player - 1]?.preferences.values.value ?? DEFAULT_PREFERENCES

/** Returns the bindings that a player has on a pad, or on a keyboard of their own. */
export const ownActions = ({ bindings }: Parts, played: Played, player: number): Actions =>
  bindings.actionsOf(played.game, preferencesOf(played, player))

/** A pad that is nobody's has no player, and nor has a key that the two halves share. */
export interface Routed {
  readonly player?: number
  readonly action?: string
}

export function routePress(app: Parts, played: Played, { button, pad }: Press): Routed {
  const { seats, bindings } = app
  const own = (player: number): Routed => ({
    player,
    action: actionOf(ownActions(app, played, player), button),
  })
  if (!played.players) return own(FIRST_PLAYER)
  const player =
    pad === undefined ? BOTH_PLAYERS.find((each) => seats.hasWholeKeyboard(each)) : seats.playerWithPad(pad)
  if (player) return own(player)
  const shared = actionOf(bindings.actionsOf(halvesOf(played.game)), button)
  return shared === undefined ? {} : splitAction(shared)
}
