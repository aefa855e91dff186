import type Phaser from 'phaser'
import Body from 'phaser/src/physics/arcade/Body.js'
import World from 'phaser/src/physics/arcade/World.js'
import type { Size } from '#engine/rules/grid'
import { SHAPES, shapesOverlap } from './shapes'
import type { Flyer, Mover } from './state'
import { FIELD, TICK_MS } from './tuning'

/**
 * Arcade Physics with no scene. The state stays plain data: at each tick every mover is lent a pooled body, which
 * Arcade moves and tests, so nothing is carried from one tick, or one run, to the next.
 */
const world = new World({ sys: { scale: FIELD } }, { fps: 1000 / TICK_MS, useTree: false })
const pool: Phaser.Physics.Arcade.Body[] = []
const bodies = new Map<Mover, Phaser.Physics.Arcade.Body>()

// Only the player is kept in bounds. Its wings may leave the field, so that its nose reaches both edges.
world.setBounds(-SHAPES.player.width / 2, 0, FIELD.width + SHAPES.player.width, FIELD.height)

function lendBody(mover: Mover, { width, height }: Size): void {
  const body = (pool[bodies.size] ??= new Body(world))
  if (body.sourceWidth !== width || body.sourceHeight !== height) body.setSize(width, height, false)
  body.position.set(mover.x - width / 2, mover.y - height / 2)
  body.velocity.set(mover.vx, mover.vy)
  body.collideWorldBounds = mover.kind === 'player'
  world.add(body)
  bodies.set(mover, body)
}

/** Moves everything on by one tick. */
export function fly<Each extends Mover>(movers: readonly Each[], boxOf: (mover: Each) => Size): void {
  for (const body of pool.slice(movers.length, bodies.size)) world.disableBody(body)
  bodies.clear()
  for (const mover of movers) lendBody(mover, boxOf(mover))
  world.singleStep()
  movers.forEach((mover, index) => {
    const body = pool[index]!
    mover.x = body.x + body.width / 2
    mover.y = body.y + body.height / 2
    mover.vx = body.velocity.x
    mover.vy = body.velocity.y
  })
}

/** Arcade's test of two that have just flown. It finds the candidates, and an exact test decides. */
export function boxesMeet(a: Mover, b: Mover): boolean {
  const [first, second] = [bodies.get(a), bodies.get(b)]
  return first !== undefined && second !== undefined && world.intersects(first, second)
}

export const touching = (a: Flyer, b: Flyer): boolean =>
  boxesMeet(a, b) && shapesOverlap({ x: a.x, y: a.y, shape: SHAPES[a.kind] }, { x: b.x, y: b.y, shape: SHAPES[b.kind] })
