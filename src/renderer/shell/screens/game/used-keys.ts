// A key's hint is shown until the key has been used. The use is stored as a milestone, and so goes into backups.
import type { Actions } from '#engine/input/actions'
import { isPadButton } from '#engine/input/pad'
import { DIRECTIONS, isDirection } from '#engine/rules/grid'
import { hashText } from '#engine/rules/hash'
import type { GameId } from '#shared/games'
import type { Device } from '../../app/controls/input-state'
import type { App } from '../../app/create-app'

type Parts = Pick<App, 'bindings' | 'progress'>

/** The four directions share one hint. */
const rowOf = (actions: Actions, action: string): string =>
  isDirection(action) && DIRECTIONS.every((way) => way in actions) ? 'move' : action

/** The name includes the row's buttons, so that its hint comes back if they change. Gestures count as one row. */
function milestoneOf(actions: Actions, row: string, device: Device): string {
  if (device === 'touch') return 'used.gestures'
  const buttons = (row === 'move' ? DIRECTIONS : [row])
    .flatMap((name) => actions[name]?.buttons ?? [])
    .filter((button) => isPadButton(button) === (device === 'pad'))
  return `used.${row}.${hashText(buttons.join()).slice(0, 6)}`
}

/** Returns whether the player has used a row of a game's short list of controls. */
export function hasUsed({ bindings, progress }: Parts, game: GameId, row: string, device: Device): boolean {
  return milestoneOf(bindings.actionsOf(game), row, device) in progress.milestonesOf(game)
}

export function markUsed({ bindings, progress }: Parts, game: GameId, action: string, device: Device): void {
  const actions = bindings.actionsOf(game)
  if (!actions[action]?.minor) progress.reachMilestone(game, milestoneOf(actions, rowOf(actions, action), device), 1)
}
