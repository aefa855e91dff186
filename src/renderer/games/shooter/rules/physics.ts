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
/** Those that flew last, each with the body of the same index. */
let flown: readonly Mover[] = []

// Only the player is kept in bounds. Its wings may leave the field, so that its nose reaches both edges.
world.setBounds(-SHAPES.player.width / 2, 0, FIELD.width + SHAPES.player.width, FIELD.height)

function newBody(): Phaser.Physics.Arcade.Body {
  return Object.assign(new Body(world), { allowGravity: false, allowDrag: false, allowRotation: false })
}

function lendBody(index: number, mover: Mover, { width, height }: Size): void {
  const body = (pool[index] ??= newBody())
  if (index >= flown.length) world.add(body)
  if (body.sourceWidth !== width || body.sourceHeight !== height) body.setSize(width, height, false)
  body.position.x = mover.x - width / 2
  body.position.y = mover.y - height / 2
  body.velocity.x = mover.vx
  body.velocity.y = mover.vy
  body.collideWorldBounds = mover.kind === 'player'
}

/** Moves everything on by one tick. */
export function fly<Each extends Mover>(movers: readonly Each[], boxOf: (mover: Each) => Size): void {
  for (const body of pool.slice(movers.length, flown.length)) world.disableBody(body)
  for (let index = 0; index < movers.length; index++) lendBody(index, movers[index]!, boxOf(movers[index]!))
  flown = movers
  world.update(0, TICK_MS)
  for (let index = 0; index < movers.length; index++) {
    const mover = movers[index]!
    const { position, velocity, width, height } = pool[index]!
    mover.x = position.x + width / 2
    mover.y = position.y + height / 2
    mover.vx = velocity.x
    mover.vy = velocity.y
  }
}

/** Arcade's test of two that have just flown. It finds the candidates, and an exact test decides. */
export function boxesMeet(a: Mover, b: Mover): boolean {
  const [first, second] = [pool[flown.indexOf(a)], pool[flown.indexOf(b)]]
  return first !== undefined && second !== undefined && world.intersects(first, second)
}

export const touching = (a: Flyer, b: Flyer): boolean =>
  boxesMeet(a, b) && shapesOverlap({ x: a.x, y: a.y, shape: SHAPES[a.kind] }, { x: b.x, y: b.y, shape: SHAPES[b.kind] })
