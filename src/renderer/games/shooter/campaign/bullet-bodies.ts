// A thousand bodies would not stay in the processor's cache, so a few bodies move the bullets in batches, in their own world.
import { TICK_MS } from '../rules/tuning'
import { newBody, newWorld, NONE, place, world, type ArcadeBody } from './arcade'
import { BULLET_RADII } from './patterns'
import type { Bullet, State } from './state'

const BODIES = 25
const LARGEST_RADIUS = Math.max(...Object.values(BULLET_RADII))

/** This world's gravity is the wind. */
export const bulletWorld = newWorld()

/** These bodies only move bullets, so their size does not matter. */
const bodies = Array.from({ length: BODIES }, () => newBody(bulletWorld))
for (const body of bodies) bulletWorld.add(body)
const candidate = newBody()

/** Steps the bullets from `first` on, as many as there are bodies. A `BodyGroup` serves every kind of mover, and is slower. */
function stepBatch(bullets: readonly Bullet[], first: number): void {
  const count = Math.min(BODIES, bullets.length - first)
  for (let index = 0; index < BODIES; index++) {
    const body = bodies[index]!
    body.enable = index < count
    if (!body.enable) continue
    const bullet = bullets[first + index]!
    body.position.x = bullet.x
    body.position.y = bullet.y
    body.velocity.x = bullet.vx
    body.velocity.y = bullet.vy
    body.acceleration.y = bullet.fall
  }
  bulletWorld.step(TICK_MS / 1000)
  for (let index = 0; index < count; index++) {
    const { position, velocity } = bodies[index]!
    const bullet = bullets[first + index]!
    bullet.x = position.x
    bullet.y = position.y
    bullet.vx = velocity.x
    bullet.vy = velocity.y
  }
}

export function stepBullets({ bullets, wind }: State): void {
  bulletWorld.gravity.x = wind
  for (let first = 0; first < bullets.length; first += BODIES) stepBatch(bullets, first)
}

/** Returns the bullets that Arcade finds touching a body. Only those that are near it are given a body to test. */
export function bulletsTouching(bullets: readonly Bullet[], body: ArcadeBody): readonly Bullet[] {
  const { x, y } = body.center
  const across = body.halfWidth + LARGEST_RADIUS + 1
  const down = body.halfHeight + LARGEST_RADIUS + 1
  let found: Bullet[] | undefined
  for (const bullet of bullets) {
    if (Math.abs(bullet.y - y) >= down || Math.abs(bullet.x - x) >= across) continue
    if (world.intersects(body, place(candidate, bullet, BULLET_RADII[bullet.kind]))) (found ??= []).push(bullet)
  }
  return found ?? NONE
}
