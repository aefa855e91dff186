import { isDirection } from '#engine/rules/grid'
import { clamp } from '#engine/rules/numbers'
import { SHAPES } from './shapes'
import type { Mover, State } from './state'
import { TICKS_PER_SECOND } from './ticks'
import { DRAG_SPEED, FIELD } from './tuning'

export type SteeringState = Pick<State, 'held' | 'pull' | 'lives'> & { readonly player: Mover }

const HALF_LENGTH = SHAPES.player.height / 2

/** Applies a direction's press or release, or a `drag` in pixels. Returns whether the action was one of those. */
export function applySteering(
  { player, held, pull }: SteeringState,
  action: string,
  [dx = 0, dy = 0]: readonly number[],
): boolean {
  if (action === 'drag') {
    // Any drag beyond the field is dropped, so the plane comes away from an edge as soon as the finger does.
    pull.x = clamp(pull.x + dx, -player.x, FIELD.width - player.x)
    pull.y = clamp(pull.y + dy, HALF_LENGTH - player.y, FIELD.height - HALF_LENGTH - player.y)
    return true
  }
  const direction = action.slice(1)
  if (!isDirection(direction)) return false
  held[direction] = action.startsWith('+')
  return true
}

/** Sets the plane's velocity for one tick. */
export function steer({ player, held, pull, lives }: SteeringState, fullSpeed: number, dragSpeed = DRAG_SPEED): void {
  const x = Number(held.right) - Number(held.left)
  const y = Number(held.down) - Number(held.up)
  const straightSpeed = lives === 0 ? 0 : fullSpeed
  const speed = x && y ? straightSpeed * Math.SQRT1_2 : straightSpeed
  const distance = Math.sqrt(pull.x * pull.x + pull.y * pull.y)
  const share = lives === 0 || distance === 0 ? 0 : Math.min(1, dragSpeed / TICKS_PER_SECOND / distance)
  player.vx = x * speed + pull.x * share * TICKS_PER_SECOND
  player.vy = y * speed + pull.y * share * TICKS_PER_SECOND
  pull.x -= pull.x * share
  pull.y -= pull.y * share
}
