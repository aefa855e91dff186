import type Phaser from 'phaser'
import { JOINS } from '#engine/art/tiling'
import { DIRECTIONS, OFFSETS, type Direction } from '#engine/rules/grid'
import { BoardScene } from '#engine/stage/board-scene'
import type { SceneContext } from '#engine/stage/scene'
import type { Viewport } from '#engine/stage/viewport'
import { tileAt } from '../art/room'
import { trimAt, TRIMS } from '../art/trim'
import { boxesOf, type GameEvent, type State, type Step } from '../rules'
import { MOVABLE_MARKERS } from './aid-art'
import type { Markers } from './markers'
import type { ShownBoard } from './shown-board'

const TILES = ['floor', 'floor-dark', 'goal', 'floor+crate', 'goal+crate', ...JOINS.map((joins) => `wall-${joins}`)]
const MARKERS = ['reach', 'picked', 'stuck', ...DIRECTIONS.map((way) => `hint-${way}`)]
const OUTLINES = ['hint-end', 'ghost-crate', 'ghost-keeper']
const DEPTH = { trim: 0.25, aids: 0.5, markers: 1, crate: 2, keeper: 3 }
const MAX_SPARKLES = 30
/** On squares smaller than this, in CSS pixels, trim could hardly be seen and there would be thousands to draw. */
const MIN_TRIMMED_TILE = 18

interface Slide {
  readonly step: Step
  readonly back: boolean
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
  #marked: unknown[] = []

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
    this.#layMarkers(['dead'], DEPTH.aids, (square) =>
      this.#markers.aids.peek().dead.has(square) ? 'dead' : undefined,
    )
    this.#layMarkers(['reachable', ...MOVABLE_MARKERS], DEPTH.aids, (square) => this.#aidAt(square))
    this.#layMarkers(OUTLINES, DEPTH.aids, (square) => this.#outlineAt(square))
    this.#layMarkers(MARKERS, DEPTH.markers, (square) => this.#markerAt(square))
    this.prepareTextures((name) => /^(keeper|dust|spark)\b/.test(name))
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
          this.#sparkle(this.#shown.seenSquare(box), 14)
    }
  }

  protected draw(): boolean {
    const { picked, lost, hint, held, aids } = this.#markers
    // A warning waits for its crate to arrive.
    const isWaiting = this.walker.moving && lost.peek().length > 0
    const marked = [picked.peek(), lost.peek(), hint.peek(), held.peek(), aids.peek(), isWaiting]
    if (marked.some((each, index) => each !== this.#marked[index])) {
      this.#lost = new Set(isWaiting ? [] : lost.peek())
      this.repaint()
    }
    this.#marked = marked

    const at = this.follow((slide) => this.#arrive(slide))
    const slide = this.walker.cargo
    if (slide) this.#facing = slide.step.direction
    const pose = this.walking ? (this.#strides % 2 ? 'stride-a' : 'stride-b') : 'stand'
    this.#keeper.setTexture(this.texture(`keeper-${this.#facing}-${pose}`)).setPosition(at.x, at.y)
    this.#crate.setVisible(slide?.step.push !== undefined)
    if (slide?.step.push) {
      const [{ x, y }, { tile }] = [OFFSETS[slide.step.direction], this.viewport]
      this.#set(slide.back ? slide.step.push.to : slide.step.to, 0)
      this.#crate.setPosition(at.x + x * tile, at.y + y * tile)
    }
    return this.walking || isWaiting
  }

  /** Adds a layer whose `nameAt` is asked about the level's own squares. */
  #layMarkers(names: readonly string[], depth: number, nameAt: (square: number) => string | undefined): void {
    this.layBoard(names, (seen) => nameAt(this.#shown.squareOf(seen)), depth)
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

  #arrive({ step: { to, push }, back }: Slide): void {
    this.#strides++
    if (!push) return
    this.#set(to, Number(back))
    this.#set(push.to, Number(!back))
    if (back || this.walker.moving) return
    this.burst('dust', this.centreOf(this.pointOf(to)), 4, { speed: 110, lifespan: 300 })
    if (push.ontoGoal) this.#sparkle(push.to, 6)
  }

  #set(square: number, box: number): void {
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
