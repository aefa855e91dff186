import { heading, rotated } from '#engine/rules/angles'
import { filterInPlace } from '../rules/movers'
import { TICKS_PER_SECOND } from '../rules/ticks'
import { FIELD } from '../rules/tuning'
import { fireOnce } from './guns'
import { STEERED_MS } from './patterns'
import type { Bullet, State } from './state'

/** A bullet stays in play this far outside the field, from where the wind may bring it back. */
const MARGIN = 30

/** A bullet that has been lobbed over the top edge will fall back. */
const isInPlay = ({ x, y, fall }: Bullet): boolean =>
  x > -MARGIN && x < FIELD.width + MARGIN && y < FIELD.height + MARGIN && (y > -MARGIN || fall > 0)

function steer(bullet: Bullet, age: number): void {
  if ((bullet.curl !== 0 || bullet.surge !== 0) && age <= STEERED_MS) {
    const { x, y } = rotated({ x: bullet.vx, y: bullet.vy }, bullet.curl / TICKS_PER_SECOND)
    const growth = 1 + bullet.surge / TICKS_PER_SECOND
    bullet.vx = x * growth
    bullet.vy = y * growth
  }
  if (bullet.bounces && (bullet.vx < 0 ? bullet.x < 0 : bullet.x > FIELD.width)) {
    bullet.vx = -bullet.vx
    bullet.bounces = false
  }
}

/** Steers the bullets, splits those that are due, and drops those that have left the field. */
export function steerBullets(state: State): void {
  const splitting: Bullet[] = []
  filterInPlace(state.bullets, (bullet) => {
    const age = state.time - bullet.since
    steer(bullet, age)
    if (bullet.split?.after !== age) return isInPlay(bullet)
    splitting.push(bullet)
    return false
  })
  for (const bullet of splitting)
    fireOnce(state, bullet.split!, bullet, heading({ x: 0, y: 0 }, { x: bullet.vx, y: bullet.vy }))
}
