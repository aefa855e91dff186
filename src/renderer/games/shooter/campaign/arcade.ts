import type Phaser from 'phaser'
import Body from 'phaser/src/physics/arcade/Body.js'
import World from 'phaser/src/physics/arcade/World.js'
import type { Point, Size } from '#engine/rules/grid'
import type { Mover } from '../rules/state'
import { FIELD, TICK_MS } from '../rules/tuning'

export type ArcadeBody = Phaser.Physics.Arcade.Body

/** A hit shape is a circle's radius, or an upright box. Arcade rounds radii and half sizes down, so they are whole. */
export type HitShape = number | Size

/** Makes a world that runs Arcade Physics with no scene, and so also in Node. */
export const newWorld = (): Phaser.Physics.Arcade.World =>
  new World({ sys: { scale: FIELD } }, { fps: 1000 / TICK_MS, useTree: false })

export const world = newWorld()

export const newBody = (owner = world): ArcadeBody =>
  Object.assign(new Body(owner), { allowDrag: false, allowRotation: false })

export function place(body: ArcadeBody, { x, y }: Point, shape: HitShape): ArcadeBody {
  if (typeof shape === 'number') {
    if (body.radius !== shape) body.setCircle(shape)
  } else if (body.isCircle || body.width !== shape.width || body.height !== shape.height) {
    body.setSize(shape.width, shape.height, false)
  }
  body.position.set(x - body.halfWidth, y - body.halfHeight)
  body.updateCenter()
  return body
}

const probe = newBody()

/** Returns a body for an area that is tested at once, such as a blast. The next call reuses it. */
export const areaAt = (centre: Point, shape: HitShape): ArcadeBody => place(probe, centre, shape)

export const NONE: readonly never[] = []

/** This quick test spares Arcade the pairs that are far apart. It allows for the half sizes that Arcade rounds down. */
const isNear = (a: ArcadeBody, b: ArcadeBody): boolean =>
  Math.abs(a.center.y - b.center.y) < a.halfHeight + b.halfHeight + 2 &&
  Math.abs(a.center.x - b.center.x) < a.halfWidth + b.halfWidth + 2

/**
 * A group lends a body to each of some movers for one tick. The state stays plain data, and a body carries nothing from
 * one tick, or one run, to the next.
 */
export class BodyGroup<Each extends Mover> {
  readonly #shapeOf: (mover: Each) => HitShape
  readonly #prepare?: (body: ArcadeBody, mover: Each) => void
  readonly #bodies: ArcadeBody[] = []
  readonly #movers: Each[] = []

  /** `prepare` sets whatever else a mover's body needs, such as its acceleration. */
  constructor(shapeOf: (mover: Each) => HitShape, prepare?: (body: ArcadeBody, mover: Each) => void) {
    this.#shapeOf = shapeOf
    this.#prepare = prepare
  }

  /** Puts a body for each mover into the world, ready for its step. */
  lend(movers: readonly Each[]): void {
    const bodies = this.#bodies
    const lent = this.#movers
    for (let index = movers.length; index < lent.length; index++) world.disableBody(bodies[index]!)
    for (let index = lent.length; index < movers.length; index++) world.add((bodies[index] ??= newBody()))
    if (lent.length > movers.length) lent.length = movers.length
    for (let index = 0; index < movers.length; index++) {
      const mover = (lent[index] = movers[index]!)
      const body = place(bodies[index]!, mover, this.#shapeOf(mover))
      body.velocity.set(mover.vx, mover.vy)
      this.#prepare?.(body, mover)
    }
  }

  /** Copies the result of the world's step back to the movers. */
  readBack(): void {
    for (let index = 0; index < this.#movers.length; index++) {
      const mover = this.#movers[index]!
      const { center, velocity } = this.#bodies[index]!
      mover.x = center.x
      mover.y = center.y
      // Adding zero turns -0 into 0, as a save would.
      mover.vx = velocity.x + 0
      mover.vy = velocity.y + 0
    }
  }

  forEach(visit: (mover: Each, body: ArcadeBody) => void): void {
    for (let index = 0; index < this.#movers.length; index++) visit(this.#movers[index]!, this.#bodies[index]!)
  }

  /** Returns the movers that Arcade finds touching a body. It may list those that have gone earlier in this tick. */
  touching(body: ArcadeBody): readonly Each[] {
    // Nearly every call finds nothing, and should then allocate nothing.
    let found: Each[] | undefined
    for (let index = 0; index < this.#movers.length; index++) {
      const other = this.#bodies[index]!
      if (isNear(body, other) && world.intersects(body, other)) (found ??= []).push(this.#movers[index]!)
    }
    return found ?? NONE
  }
}
