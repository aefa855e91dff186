import type { Point } from '#engine/rules/grid'
import { clamp } from '#engine/rules/numbers'
import { GameScene, type SceneContext } from '#engine/stage/scene'
import { accessibility, scheme } from '#engine/theme'
import type { Altitude, Area } from '../art/places/layers'
import type { Place } from '../art/places/place'
import { SCROLL_SPEED } from '../campaign/field'
import type { GameEvent } from '../rules'
import type { Mover } from '../rules/state'
import type { SteeringState } from '../rules/steering'
import { FIELD, TICK_MS } from '../rules/tuning'
import { Painter } from './painter'
import { Particles } from './particles'

export const DEPTH = { world: 0, bullets: 10, top: 20 }
export const INK = '#070915'
export const HIT_FLASH_MS = 110
/** What lies around the field is in shadow or in mist, as the theme is. */
const SURROUND_COLOURS = { dark: INK, light: '#f2f7ff' }
const SURROUND_SHADE = 0.52
/** With high contrast, the scenery is darkened by this much. */
const HIGH_CONTRAST_SHADE = 0.7
/** The plane rolls fully to one side in this time. */
const ROLL_MS = 130
/** A dragged plane rolls fully at this sideways speed. */
const FULL_ROLL_SPEED = 300
/** The view reaches this far past the canvas, so that a shake uncovers nothing. */
const SHAKE_MARGIN = 16

/** Returns how steeply a plane is drawn banking: 0, 1 or 2. */
function bankOf(roll: number, across: number): number {
  if (Math.abs(roll) > 0.7) return 2
  return Math.abs(across) > 0.1 || Math.abs(roll) > 0.2 ? 1 : 0
}

/** Returns the length of a plane's flame, which is longest when it flies forward. */
function thrustOf(down: number, time: number): number {
  const flicker = 0.08 * Math.sin(time / 28)
  if (down === 0) return 0.8 + flicker
  return (down < 0 ? 1.4 : 0.5) + flicker
}

/** This scene draws what Classic and the campaign have in common: a place, the plane over it, and explosions. */
export abstract class FlightScene<State extends { readonly time: number }> extends GameScene<State, GameEvent> {
  protected world!: Painter
  /** This painter draws over the bullets. */
  protected top!: Painter
  protected readonly particles = new Particles(() => this.calm)
  /** The canvas shows this much of the world, of which the field is the middle. */
  protected readonly view: Area
  /** These areas are the rest of the view, around the field. */
  readonly #surround: readonly Area[]
  /** Each plane's roll goes from -1, fully to the left, to 1. It is kept by the name of the plane's drawing. */
  readonly #rolls = new Map<string, { readonly roll: number; readonly at: number }>()

  constructor(context: SceneContext<State>) {
    super(context)
    const { zoom } = this
    const { field, size } = context
    this.view = {
      left: -field.x / zoom - SHAKE_MARGIN,
      top: -field.y / zoom - SHAKE_MARGIN,
      right: (size.width - field.x) / zoom + SHAKE_MARGIN,
      bottom: (size.height - field.y) / zoom + SHAKE_MARGIN,
    }
    this.#surround = [
      { ...this.view, right: 0 },
      { ...this.view, left: FIELD.width },
      { left: 0, right: FIELD.width, top: this.view.top, bottom: 0 },
      { left: 0, right: FIELD.width, top: FIELD.height, bottom: this.view.bottom },
    ]
  }

  protected get zoom(): number {
    return this.context.field.width / FIELD.width
  }

  /** Returns the play time that is being drawn. */
  protected get playTime(): number {
    return this.context.run.time
  }

  /** Returns how far the picture is behind the last tick. */
  protected get lagSeconds(): number {
    return (this.state.time + TICK_MS - this.playTime) / 1000
  }

  create(): void {
    this.world = new Painter(this, DEPTH.world, this.context.textures, this.zoom)
    this.top = new Painter(this, DEPTH.top, this.context.textures, this.zoom)
    this.cameras.main.setScroll(-this.context.field.x, -this.context.field.y)
  }

  /** Returns a mover's position between its last two ticks, so that motion is even at any frame rate. */
  protected interpolated({ x, y, vx, vy }: Mover): Point {
    const { lagSeconds } = this
    return { x: x - vx * lagSeconds, y: y - vy * lagSeconds }
  }

  /** Draws a place's ground, or what is in the air above it, as it is after scrolling for a time. */
  protected drawScenery(place: Place, altitude: Altitude, milliseconds: number): void {
    if (altitude === 'air' && (this.calm || accessibility.highContrast.peek())) return
    const travelled = (SCROLL_SPEED * milliseconds) / 1000
    place.forEachPiece(altitude, this.view, travelled, (name, x, y, flipped) => this.world.scenery(name, x, y, flipped))
  }

  /** Darkens all that has been drawn so far, for a player who has asked for high contrast. */
  protected darkenForHighContrast(): void {
    if (accessibility.highContrast.peek()) this.world.fill(this.view, INK, HIGH_CONTRAST_SHADE)
  }

  /** Draws a player's plane, banking into its turns, with a flame at each of its `engines`. It shimmers while it is safe. */
  protected drawPlane(name: string, { player, held }: SteeringState, engines: readonly Point[], safeMs: number): Point {
    // The drawing answers a key at once, without waiting for the tick that will move the plane.
    const across = Number(held.right) - Number(held.left) || clamp(player.vx / FULL_ROLL_SPEED, -1, 1)
    const down = Number(held.down) - Number(held.up) || player.vy
    const last = this.#rolls.get(name) ?? { roll: 0, at: 0 }
    const step = (this.now - last.at) / ROLL_MS
    const roll = last.roll + clamp(across - last.roll, -step, step)
    this.#rolls.set(name, { roll, at: this.now })

    const bank = bankOf(roll, across)
    const frame = bank === 0 ? name : `${name}-bank-${bank}`
    const side = bank > 0 && (roll || across) > 0 ? -1 : 1
    const at = this.interpolated(player)
    const thrust = thrustOf(down, this.playTime)
    this.world.shadow(frame, at, 0, 1, side)
    for (const { x, y } of engines)
      this.world.sprite('flame', { x: at.x + x * (1 - 0.1 * bank), y: at.y + y + 20 * thrust }).setScale(1, thrust)
    const opacity = safeMs > 0 ? 0.7 + 0.2 * Math.sin(this.playTime / 70) : 1
    this.world.sprite(frame, at).setScale(side, 1).setAlpha(opacity)
    return at
  }

  /** Veils what lies around the field, so that its edges are plain, and ends the frame. */
  protected endFrame(): void {
    for (const area of this.#surround) this.top.fill(area, SURROUND_COLOURS[scheme.peek()], SURROUND_SHADE)
    this.top.endFrame()
    this.world.endFrame()
  }

  protected drawParticles(): boolean {
    this.particles.now = this.now
    return this.particles.draw(this.world)
  }

  react(event: GameEvent): void {
    if (!('at' in event)) return
    const { particles } = this
    const { at, type } = event
    if (type === 'enemy-destroyed') particles.explode(at, event.kind)
    else if (type === 'enemy-hit') particles.scatter('gold-spark', at, 1, 170, 180)
    else if (type === 'collected') particles.wave('own-shield', at, 1.1, 350)
    else if (type === 'player-hit' || type === 'player-destroyed') {
      particles.explode(at, type === 'player-hit' ? 'medium' : 'large')
      particles.wave('blast-wave', at, 2.6, 550)
      this.shake(260, 0.006)
    }
  }
}
