import type Phaser from 'phaser'
import { JOINS } from '#engine/art/tiling'
import { DIRECTIONS, OFFSETS, type Direction } from '#engine/rules/grid'
import { BoardScene } from '#engine/stage/board-scene'
import type { SceneContext } from '#engine/stage/scene'
import type { Viewport } from '#engine/stage/viewport'
import type { Pose } from '../art/keeper'
import { tileAt } from '../art/room'
import { trimAt, TRIMS } from '../art/trim'
import { boxesOf, type GameEvent, type State, type Step } from '../rules'
import { MOVABLE_MARKERS } from './aid-art'
import type { Markers } from './markers'
import type { ShownBoard } from './shown-board'

const TILES = ['floor', 'floor-dark', 'goal', 'floor+crate', 'goal+crate', ...JOINS.map((joins) => `wall-${joins}`)]
const MARKERS = ['reach', 'picked', 'stuck', ...DIRECTIONS.map((way) => `hint-${way}`)]
const OUTLINES = ['hint-end', 'ghost-crate', 'ghost-keeper']
const DEPTH = { trim: 0.25, dead: 0.5, aids: 0.6, outlines: 0.7, markers: 1, crate: 2, keeper: 3 }
const SPARKS = { goal: 6, win: 14 }
/** At a win, no more crates than this sparkle. */
const MAX_SPARKLES = 30
/** On squares smaller than this, in CSS pixels, trim could hardly be seen and there would be thousands to draw. */
const MIN_TRIMMED_TILE = 18

interface Slide {
  readonly step: Step
  readonly back: boolean
}

/** Most play shows no marker, so a layer of them is made only when it first has something to show. */
interface MarkerLayer {
  readonly names: readonly string[]
  readonly depth: number
  readonly isNeeded: () => boolean
  /** This is asked about the level's own squares, and not the ones that are seen. */
  readonly nameAt: (square: number) => string | undefined
}

/**
 * Crates at rest are tiles, so that thousands cost no more than a few. Only one that is moving is a sprite. The scene's
 * squares and directions are those that are seen, so a change of orientation builds another scene.
 */
export class SokobanScene extends BoardScene<State, GameEvent, Slide> {
  readonly #markers: Markers
  readonly #shown: ShownBoard
  #keeper!: Phaser.GameObjects.Image
  #crate!: Phaser.GameObjects.Image
  #facing: Direction = 'down'
  #strides = 0
  /** These are the boxes as far as the animation has got, without the one that is sliding. */
  #boxes: number[] = []
  #lost: ReadonlySet<number> = new Set()
  #unmadeLayers: MarkerLayer[] = []
  /** These are the markers as they were last painted. */
  #painted?: readonly unknown[]
  #isWarningDelayed = false
  /** The keeper's texture is for this direction and pose. */
  #shownFacing: Direction = 'down'
  #shownPose: Pose = 'stand'

  constructor(context: SceneContext<State>, viewport: Viewport, markers: Markers, shown: ShownBoard) {
    super(context, viewport)
    this.#markers = markers
    this.#shown = shown
  }

  protected get board(): State['board'] {
    return this.#shown.seenBoard
  }

  create(): void {
    this.layBoard(TILES, (square) => tileAt(this.board, square, this.#boxes[square] === 1))
    const { textures, pixelRatio } = this.context
    // The plain tiles of high contrast have no trim.
    if (textures.names.includes(TRIMS[0]) && this.viewport.tile >= MIN_TRIMMED_TILE * pixelRatio)
      this.layBoard(TRIMS, (square) => trimAt(this.board, square, this.#boxes[square] === 1), DEPTH.trim)
    this.prepareTextures((name) => /^(keeper|dust|spark)\b/.test(name))
    this.#unmadeLayers = this.#markerLayers()
    this.#crate = this.picture('crate', DEPTH.crate)
    this.#keeper = this.picture('keeper-down-stand', DEPTH.keeper)
    this.#jump()
  }

  react(event: GameEvent): void {
    switch (event.type) {
      case 'stepped':
      case 'stepped-back':
        for (const made of event.steps) {
          // A pull looks just like a push that is taken back.
          const step = this.#shown.seenStep(made.pull ?? made)
          const back = (event.type === 'stepped-back') === !made.pull
          this.walker.slideTo(this.pointOf(back ? step.from : step.to), this.now, { step, back })
        }
        return
      case 'blocked':
        this.#facing = this.#shown.seenDirection(event.direction)
        return this.bump(this.#facing)
      case 'jumped':
        return this.#jump()
      case 'solved':
        for (const box of boxesOf(this.state.position).slice(0, MAX_SPARKLES))
          this.#sparkle(this.#shown.seenSquare(box), SPARKS.win)
    }
  }

  protected draw(): boolean {
    // A warning waits for its crate to arrive.
    const isWarningDelayed = this.walker.moving && this.#markers.lost.peek().length > 0
    if (this.#markers.all.peek() !== this.#painted || isWarningDelayed !== this.#isWarningDelayed)
      this.#paintMarkers(isWarningDelayed)

    const at = this.follow(this.#arrive)
    const slide = this.walker.cargo
    if (slide) this.#facing = slide.step.direction
    this.#poseKeeper()
    this.#keeper.setPosition(at.x, at.y)
    this.#crate.setVisible(slide?.step.push !== undefined)
    if (slide?.step.push) {
      const { x, y } = OFFSETS[slide.step.direction]
      const { tile } = this.viewport
      this.#setBox(slide.back ? slide.step.push.to : slide.step.to, 0)
      this.#crate.setPosition(at.x + x * tile, at.y + y * tile)
    }
    return this.walking || isWarningDelayed
  }

  #poseKeeper(): void {
    const stride = this.#strides % 2 ? 'stride-a' : 'stride-b'
    const pose = this.walking ? stride : 'stand'
    if (pose === this.#shownPose && this.#facing === this.#shownFacing) return
    this.#shownPose = pose
    this.#shownFacing = this.#facing
    this.#keeper.setTexture(this.texture(`keeper-${this.#facing}-${pose}`))
  }

  #markerLayers(): MarkerLayer[] {
    const { picked, hint, held, aids } = this.#markers
    return [
      {
        names: ['dead'],
        depth: DEPTH.dead,
        isNeeded: () => aids.peek().dead.size > 0,
        nameAt: (square) => (aids.peek().dead.has(square) ? 'dead' : undefined),
      },
      {
        names: ['reachable', ...MOVABLE_MARKERS],
        depth: DEPTH.aids,
        isNeeded: () => aids.peek().reachable.size + aids.peek().movable.size > 0,
        nameAt: (square) => this.#aidAt(square),
      },
      {
        names: OUTLINES,
        depth: DEPTH.outlines,
        isNeeded: () => this.#shown.motion === 'pull' || hint.peek() !== undefined,
        nameAt: (square) => this.#outlineAt(square),
      },
      {
        names: MARKERS,
        depth: DEPTH.markers,
        isNeeded: () => this.#lost.size > 0 || (picked.peek() ?? hint.peek() ?? held.peek()) !== undefined,
        nameAt: (square) => this.#markerAt(square),
      },
    ]
  }

  #paintMarkers(isWarningDelayed: boolean): void {
    this.#painted = this.#markers.all.peek()
    this.#isWarningDelayed = isWarningDelayed
    this.#lost = new Set(isWarningDelayed ? [] : this.#markers.lost.peek())
    const needed = this.#unmadeLayers.filter(({ isNeeded }) => isNeeded())
    this.#unmadeLayers = this.#unmadeLayers.filter((layer) => !needed.includes(layer))
    for (const { names, depth, nameAt } of needed)
      this.layBoard(names, (seen) => nameAt(this.#shown.squareOf(seen)), depth)
    this.repaint()
  }

  #showsBox(square: number): boolean {
    return this.#boxes[this.#shown.seenSquare(square)] === 1
  }

  #aidAt(square: number): string | undefined {
    const { reachable, movable } = this.#markers.aids.peek()
    if (this.#showsBox(square)) return movable.has(square) ? `movable-${movable.get(square)}` : undefined
    return reachable.has(square) ? 'reachable' : undefined
  }

  /** In reverse play, the run's own position shows as ghosts. */
  #outlineAt(square: number): string | undefined {
    if (this.#shown.motion === 'push') return square === this.#markers.hint.peek()?.end ? 'hint-end' : undefined
    const { boxes, keeper } = this.state.position
    if (boxes[square]) return 'ghost-crate'
    return square === keeper && !this.#showsBox(square) ? 'ghost-keeper' : undefined
  }

  #markerAt(square: number): string | undefined {
    const [picked, hint] = [this.#markers.picked.peek(), this.#markers.hint.peek()?.push]
    if (picked?.reach.squares.has(square)) return square === picked.over ? 'picked' : 'reach'
    if (square === picked?.box || square === hint?.to) return 'picked'
    if (square === this.#markers.held.peek() && this.#showsBox(square)) return 'picked'
    if (square === hint?.push?.to) return `hint-${this.#shown.seenDirection(hint.direction)}`
    return this.#lost.has(square) ? 'stuck' : undefined
  }

  readonly #arrive = ({ step: { to, push }, back }: Slide): void => {
    this.#strides++
    if (!push) return
    this.#setBox(to, Number(back))
    this.#setBox(push.to, Number(!back))
    if (back || this.walker.moving) return
    this.burst('dust', this.centreOf(this.pointOf(to)), 4, { speed: 110, lifespan: 300 })
    if (push.ontoGoal) this.#sparkle(push.to, SPARKS.goal)
  }

  #setBox(square: number, box: number): void {
    if (this.#boxes[square] === box) return
    this.#boxes[square] = box
    this.repaint(square)
  }

  #jump(): void {
    const shown = this.#shown
    const last = shown.motion === 'push' ? this.state.past.at(-1) : undefined
    const direction = last && 'steps' in last && last.steps.at(-1)?.direction
    this.#facing = direction ? shown.seenDirection(direction) : 'down'
    this.#boxes = shown.position.boxes.map((_, seen, boxes) => boxes[shown.squareOf(seen)]!)
    this.walker.jumpTo(this.pointOf(shown.seenSquare(shown.position.keeper)))
    this.repaint()
  }

  #sparkle(square: number, count: number): void {
    this.burst('spark', this.centreOf(this.pointOf(square)), count, { speed: 200, lifespan: 600 })
  }
}
