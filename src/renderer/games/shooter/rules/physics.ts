import type Phaser from 'phaser'
import Body from 'phaser/src/physics/arcade/Body.js'
import World from 'phaser/src/physics/arcade/World.js'
import { SHAPES, shapesOverlap } from './shapes'
import type { Flyer } from './state'
import { FIELD, TICK_MS } from './tuning'

/**
 * Arcade Physics with no scene. The state stays plain data: at each tick every flyer is lent a pooled body, which
 * Arcade moves and tests, so nothing is carried from one tick, or one run, to the next.
 */
const world = new World({ sys: { scale: FIELD } }, { fps: 1000 / TICK_MS, useTree: false })
const pool: Phaser.Physics.Arcade.Body[] = []
const bodies = new Map<Flyer, Phaser.Physics.Arcade.Body>()

// Only the player is kept in bounds. Its wings may leave the field, so that its nose reaches both edges.
world.setBounds(-SHAPES.player.width / 2, 0, FIELD.width + SHAPES.player.width, FIELD.height)

function lendBody(flyer: Flyer): void {
  const { width, height } = SHAPES[flyer.kind]
  const body = (pool[bodies.size] ??= new Body(world))
  body.setSize(width, height, false)
  body.position.set(flyer.x - width / 2, flyer.y - height / 2)
  body.velocity.set(flyer.vx, flyer.vy)
  body.collideWorldBounds = flyer.kind === 'player'
  world.add(body)
  bodies.set(flyer, body)
}

/** Moves every flyer on by one tick. */
export function fly(flyers: readonly Flyer[]): void {
  for (const body of pool.slice(flyers.length, bodies.size)) world.disableBody(body)
  bodies.clear()
  flyers.forEach(lendBody)
  world.singleStep()
  for (const [flyer, body] of bodies) {
    flyer.x = body.x + body.width / 2
    flyer.y = body.y + body.height / 2
    flyer.vx = body.velocity.x
    flyer.vy = body.velocity.y
  }
}

/** Of two flyers that have just flown. Arcade's boxes find the candidates, and their outlines decide. */
export function touching(a: Flyer, b: Flyer): boolean {
  return (
    world.intersects(bodies.get(a)!, bodies.get(b)!) &&
    shapesOverlap({ x: a.x, y: a.y, shape: SHAPES[a.kind] }, { x: b.x, y: b.y, shape: SHAPES[b.kind] })
  )
}
