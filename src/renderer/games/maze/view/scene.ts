import type Phaser from 'phaser'
import { DIRECTIONS, neighbour, type Direction, type Point } from '#engine/rules/grid'
import type { Phase } from '#engine/session/session'
import { BoardScene } from '#engine/stage/board-scene'
import { easeOut } from '#engine/stage/effects'
import type { SceneContext } from '#engine/stage/scene'
import type { Viewport } from '#engine/stage/viewport'
import type { ViewContext } from '#engine/view'
import { CONFETTI } from '../art'
import { FOG_TILES, fogTileAt, type Fog } from '../art/fog'
import { FULL_HEIGHT } from '../art/mechanisms'
import type { GameEvent, State } from '../rules'
import { goesUnder } from '../rules/maze'
import { ghostOffsetOf } from '../rules/probes'
import type { Step } from '../rules/puzzle'
import { GhostFigure } from './ghost-figure'
import { ANGLES, headingOf } from './heading'
import { CAUGHT_OFFSET, HunterFigure } from './hunter-figure'
import { HunterWalk } from './hunter-walk'
import { isHidden } from './is-hidden'
import { ItemTiles } from './item-tiles'
import type { TerrainTiles } from './terrain-tiles'
import type { Visibility } from './visibility'

const DEPTH = { items: 1, tracks: 2, foxBelow: 3, decks: 4, fog: 5, marks: 6, hunter: 7, fox: 8, stars: 9 }
/** Each frame of a switch's swing is shown for this long. */
const SWING_FRAME_MS = 70
const DANCE_MS = 600

/** A scene is built anew for each size and theme, and the view keeps this from one to the next. */
export interface SceneState {
  readonly viewport: Viewport
  readonly terrain: TerrainTiles
  readonly visibility: Visibility
  readonly ghost: ViewContext['ghost']
  hint: readonly number[]
}

interface Slide {
  readonly square: number
  readonly heading: Direction
  /** A portal sends the fox to this square when the slide ends. */
  readonly teleportTo?: number
  readonly isUnderBridge?: boolean
  /** The hunter gives this answer when the slide ends. */
  readonly hunter?: Step['hunter']
}

/** Draws one fox in one maze, with a camera that follows it if the maze does not fit. */
export class MazeScene extends BoardScene<State, GameEvent, Slide> {
  readonly #kept: SceneState
  readonly #items: ItemTiles
  #swungAt = 0
  #hunter?: HunterFigure
  #fox!: Phaser.GameObjects.Image
  #ghost?: GhostFigure
  /** The fox begins its dance at this time, once it has reached the finish. */
  #danceAt?: number | 'on-arrival'
  #hints: { readonly squares: readonly number[]; readonly images: Phaser.GameObjects.Image[] } = {
    squares: [],
    images: [],
  }

  constructor(context: SceneContext<State>, kept: SceneState) {
    super(context, kept.viewport)
    this.#kept = kept
    this.#items = new ItemTiles(context.run.state)
  }

  protected get board(): State['board'] {
    return this.state.board
  }

  create(): void {
    const { board } = this
    const items = this.#items
    const { terrain } = this.#kept
    this.layBoard(terrain.names, (square) => terrain.nameAt(square))
    this.layBoard(items.names, (square) => items.itemAt(square), DEPTH.items)
    if (items.deckNames.length > 0) this.layBoard(items.deckNames, (square) => items.deckAt(square), DEPTH.decks)
    const fogAt = (square: number): Fog | undefined => this.#kept.visibility.fogAt(square)
    if (board.dark) this.layBoard(FOG_TILES, (square) => fogTileAt(board, square, fogAt), DEPTH.fog)
    this.#mark('stone', board.start, DEPTH.items)
    // The lantern shines through the dark, so there is always something to head for.
    for (const square of items.lanterns) this.#mark('lantern', square, DEPTH.marks)
    if (board.den !== -1)
      this.#hunter = new HunterFigure(
        new HunterWalk(board),
        (name, layer) => this.picture(name, DEPTH[layer]),
        (point) => this.centreOf(point),
      )
    this.#fox = this.picture('fox', DEPTH.fox)
    this.#jump()
  }

  react(event: GameEvent): void {
    if (event.type === 'stepped') for (const step of event.steps) this.#walk(step)
    if (event.type === 'stepped-back') this.#takeBack(event.steps)
    if (event.type === 'jumped') this.#jump()
    this.#danceAt = event.type === 'solved' && !this.calm && !this.state.timeAttack ? 'on-arrival' : undefined
    if (event.type !== 'blocked') return
    this.#fox.setAngle(ANGLES[event.direction])
    this.bump(event.direction)
  }

  protected draw(phase: Phase): boolean {
    this.cameras.main.setVisible(!this.state.timeAttack || !isHidden(phase))
    const isSwinging = this.#swing()
    if (this.walker.cargo) this.#fox.setAngle(ANGLES[this.walker.cargo.heading])
    const at = this.follow(this.#endSlide)
    const isCaught = this.#hunter?.draw(this.state, this.now, this.walker.moving, this.calm) ?? false
    this.#drawFox(at, isCaught)
    const { hint } = this.#kept
    if (hint !== this.#hints.squares) {
      for (const image of this.#hints.images) image.destroy()
      this.#hints = { squares: hint, images: hint.map((square) => this.#mark('hint', square, DEPTH.marks)) }
    }
    const isDancing = this.#dance(at)
    return this.#drawGhost() || isDancing || this.walking || isSwinging || this.#hunter?.walk.moving === true
  }

  readonly #endSlide = ({ square, teleportTo, hunter }: Slide): void => {
    this.#arrive(teleportTo ?? square, teleportTo !== undefined)
    if (hunter) this.#hunter?.walk.answer(hunter, this.now)
  }

  #drawFox({ x, y }: Point, isCaught: boolean): void {
    const depth = this.walker.cargo?.isUnderBridge ? DEPTH.foxBelow : DEPTH.fox
    if (this.#fox.depth !== depth) this.#fox.setDepth(depth)
    const stretch = 0.1 * Math.sin(this.walker.progress * Math.PI)
    const aside = CAUGHT_OFFSET * this.viewport.tile
    if (isCaught)
      this.#fox
        .setPosition(x + aside, y + aside / 2)
        .setScale(0.75)
        .setAngle(20)
    else this.#fox.setPosition(x, y).setScale(1 - stretch / 2, 1 + stretch)
  }

  /** Throws confetti and spins the fox once it has won, and returns whether that is still going on. */
  #dance(at: Point): boolean {
    if (this.#danceAt === undefined || this.walker.moving) return false
    if (this.#danceAt === 'on-arrival') {
      this.#danceAt = this.now
      this.#sparkle(this.state.position.square, 24)
      for (const colour of CONFETTI)
        this.burst(`confetti-${colour}`, at, 12, { speed: 620, lifespan: 1300, gravity: 380 })
    }
    const progress = Math.min(1, (this.now - this.#danceAt) / DANCE_MS)
    this.#fox
      .setAngle(ANGLES[headingOf(this.state)] + 360 * easeOut(progress))
      .setScale(1 + 0.45 * Math.sin(progress * Math.PI))
    return progress < 1
  }

  /** Moves the switches and the barriers a frame toward where the rules have them, and returns whether they lag. */
  #swing(): boolean {
    const behind = (this.state.position.isSwitched ? FULL_HEIGHT : 0) - this.#items.swing
    if (behind !== 0 && this.now - this.#swungAt >= SWING_FRAME_MS) {
      this.#items.swing += this.calm ? behind : Math.sign(behind)
      this.#swungAt = this.now
      this.repaint()
    }
    return behind !== 0
  }

  /** Draws the ghost of a replay that is being raced, and returns whether it is still moving. */
  #drawGhost(): boolean {
    const racer = this.#kept.ghost()
    if (!racer) return false
    const square = racer.place === -1 ? this.board.start : racer.place - ghostOffsetOf(this.state.timeAttack?.solved)
    this.#ghost ??= new GhostFigure(this.picture('fox', DEPTH.marks), (point) => this.centreOf(point))
    return this.#ghost.draw(this.board, square, this.now) || racer.moving
  }

  #walk(step: Step): void {
    const { direction: heading, from, path, to, key, gem } = step
    this.#items.crossings.add(this.board, step)
    for (const [index, square] of path.entries()) {
      const isLast = index === path.length - 1
      const teleportTo = isLast && square !== to ? to : undefined
      const isUnderBridge = [path[index - 1] ?? from, square].some((each) => goesUnder(this.board, each, heading))
      this.walker.slideTo(
        this.pointOf(square),
        this.now,
        { square, heading, teleportTo, isUnderBridge, hunter: isLast ? step.hunter : undefined },
        teleportTo === undefined ? undefined : this.pointOf(teleportTo),
      )
    }
    // A key opens doors all over the maze.
    if (key) this.repaint()
    if (key || gem) this.#sparkle(to, 10)
  }

  #takeBack(steps: readonly Step[]): void {
    const [step] = steps
    // A move that is still on its way would send the hunter off after it had been put back.
    const isHunterDue = this.#hunter !== undefined && this.walker.moving
    if (!step || steps.length > 1 || step.path[0] !== step.to || isHunterDue) return this.#jump()
    this.#hunter?.walk.jumpTo(this.state.position.hunter)
    this.walker.slideTo(this.pointOf(step.from), this.now, { square: step.from, heading: step.direction })
    if (step.key || step.gem) this.repaint()
  }

  #arrive(square: number, teleported: boolean): void {
    const { visibility } = this.#kept
    const before = visibility.lit
    visibility.lookFrom(square)
    const changed = new Set(before.keys()).add(square)
    for (const lit of visibility.lit.keys()) {
      changed.add(lit)
      // The fog's soft edge is drawn on the squares next to those that have come to light.
      for (const direction of DIRECTIONS) changed.add(neighbour(this.board, lit, direction) ?? lit)
    }
    for (const each of changed) this.repaint(each)
    if (teleported) this.#sparkle(square, 12)
  }

  #jump(): void {
    const { position } = this.state
    this.#fox.setAngle(ANGLES[headingOf(this.state)])
    this.walker.jumpTo(this.pointOf(position.square))
    this.#hunter?.walk.jumpTo(position.hunter)
    this.#items.swing = position.isSwitched ? FULL_HEIGHT : 0
    this.#items.crossings.addPast(this.state)
    this.#kept.visibility.catchUp(Object.keys(position.visited).map(Number))
    this.#kept.visibility.lookFrom(position.square)
    this.repaint()
  }

  #mark(name: string, square: number, depth: number): Phaser.GameObjects.Image {
    const { x, y } = this.centreOf(this.pointOf(square))
    return this.picture(name, depth).setPosition(x, y)
  }

  #sparkle(square: number, count: number): void {
    this.burst('spark', this.centreOf(this.pointOf(square)), count, { speed: 360, lifespan: 800 })
  }
}
