import type Phaser from 'phaser'
import Body from 'phaser/src/physics/arcade/Body.js'
import World from 'phaser/src/physics/arcade/World.js'
import type { Size } from '#engine/rules/grid'
import { SHAPES, shapesOverlap } from './shapes'
import type { Flyer, Mover } from './state'
import { FIELD, TICK_MS } from './tuning'

/**
 * Classic and version 1 of the campaign run Arcade Physics in this world, which has no scene. The state stays plain
 * data: at each tick every mover is lent a pooled body, which Arcade moves and, except for enemy bullets, tests for
 * overlap. So nothing is carried from one tick, or one run, to the next.
 */
const world = new World({ sys: { scale: FIELD } }, { fps: 1000 / TICK_MS, useTree: false })
const pool: Phaser.Physics.Arcade.Body[] = []
/** Each mover of the latest `moveBodies` call has the pooled body of the same index. */
let lastMoved: readonly Mover[] = []

// Only the player is kept in bounds. Its wings may leave the field, so that its nose reaches both edges.
world.setBounds(-SHAPES.player.width / 2, 0, FIELD.width + SHAPES.player.width, FIELD.height)

function newBody(): Phaser.Physics.Arcade.Body {
  return Object.assign(new Body(world), { allowGravity: false, allowDrag: false, allowRotation: false })
}

/** Moves everything on by one tick. Stepping each body by itself, in one pass, costs half of the world's own step. */
export function moveBodies<Each extends Mover>(movers: readonly Each[], boxOf: (mover: Each) => Size): void {
  lastMoved = movers
  for (let index = 0; index < movers.length; index++) {
    const mover = movers[index]!
    const body = (pool[index] ??= newBody())
    const { width, height } = boxOf(mover)
    const { position, velocity } = body
    if (body.sourceWidth !== width || body.sourceHeight !== height) body.setSize(width, height, false)
    position.x = mover.x - width / 2
    position.y = mover.y - height / 2
    velocity.x = mover.vx
    velocity.y = mover.vy
    body.collideWorldBounds = mover.kind === 'player'
    body.update(TICK_MS / 1000)
    mover.x = position.x + body.width / 2
    mover.y = position.y + body.height / 2
    mover.vx = velocity.x
    mover.vy = velocity.y
  }
}

const bulletBodies = new Map<Size, Phaser.Physics.Arcade.Body>()

/**
 * Moves bullets, which Arcade never tests for overlap. All of one size share a body, which stays in the CPU's cache.
 */
export function moveBullets<Each extends Mover>(movers: readonly Each[], boxOf: (mover: Each) => Size): void {
  for (const mover of movers) {
    const box = boxOf(mover)
    let body = bulletBodies.get(box)
    if (!body) bulletBodies.set(box, (body = newBody().setSize(box.width, box.height, false)))
    body.position.set(mover.x - box.width / 2, mover.y - box.height / 2)
    body.velocity.set(mover.vx, mover.vy)
    body.update(TICK_MS / 1000)
    mover.x = body.position.x + body.width / 2
    mover.y = body.position.y + body.height / 2
  }
}

/** Returns whether the boxes of two movers overlap after `moveBodies`. A caller follows it with an exact test. */
export function boxesOverlap(a: Mover, b: Mover): boolean {
  const first = pool[lastMoved.indexOf(a)]
  const second = pool[lastMoved.indexOf(b)]
  return first !== undefined && second !== undefined && world.intersects(first, second)
}

export const touching = (a: Flyer, b: Flyer): boolean =>
  boxesOverlap(a, b) &&
  shapesOverlap({ x: a.x, y: a.y, shape: SHAPES[a.kind] }, { x: b.x, y: b.y, shape: SHAPES[b.kind] })
