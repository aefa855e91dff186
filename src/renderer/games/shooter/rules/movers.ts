import type { Point } from '#engine/rules/grid'
import type { Mover } from './state'
import { TICKS_PER_SECOND } from './ticks'
import { FIELD } from './tuning'

export const isOnField = ({ x, y }: Point, margin = 0): boolean =>
  x > -margin && x < FIELD.width + margin && y > -margin && y < FIELD.height + margin

/** Sets the velocity that covers `share` of the way to a point in one tick. Only Arcade Physics moves things. */
export function headFor(mover: Mover, { x, y }: Point, share = 1): void {
  mover.vx = (x - mover.x) * share * TICKS_PER_SECOND
  mover.vy = (y - mover.y) * share * TICKS_PER_SECOND
}

/** Drops items from a list in place, since most ticks drop none and should allocate nothing. */
export function filterInPlace<Item>(items: Item[], wanted: (item: Item) => boolean): void {
  let kept = 0
  for (let index = 0; index < items.length; index++) {
    const item = items[index]!
    if (!wanted(item)) continue
    if (kept !== index) items[kept] = item
    kept++
  }
  if (kept < items.length) items.length = kept
}
