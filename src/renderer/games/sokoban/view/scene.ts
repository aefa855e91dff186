import type Phaser from 'phaser'
import { JOINS } from '#engine/art/tiling'
import { DIRECTIONS, OFFSETS, type Direction } from '#engine/rules/grid'
import { BoardScene } from '#engine/stage/board-scene'
import type { SceneContext } from '#engine/stage/scene'
import type { Viewport } from '#engine/stage/viewport'
import { tileAt } from '../art/room'
import { boxesOf, type GameEvent, type State, type Step } from '../rules'
import type { Marks } from './marks'

const TILES = ['floor', 'floor-dark', 'goal', 'floor+crate', 'goal+crate', ...JOINS.map((joins) => `wall-${joins}`)]
const MARKS = ['reach', 'picked', 'stuck', ...DIRECTIONS.map((way) => `hint-${way}`)]
const DEPTH = { marks: 1, crate: 2, keeper: 3 }
const MAX_SPARKLES = 30

interface Slide {
  readonly step: Step
  readonly back: boolean
}

/** Crates at rest are tiles, so that thousands cost no more than a few. Only one that is moving is a sprite. */
export class SokobanScene extends BoardScene<State, GameEvent, Slide> {
  readonly #marks: Marks
  #keeper!: Phaser.GameObjects.Image
  #crate!: Phaser.GameObjects.Image
  #facing: Direction = 'down'
  #strides = 0
  /** These are the boxes as far as the animation has got, without the one that is sliding. */
  #boxes: number[] = []
  #lost: ReadonlySet<number> = new Set()
  #marked: unknown[] = []

  constructor(context: SceneContext<State>, viewport: Viewport, marks: Marks) {
    super(context, viewport)
    this.#marks = marks
  }

  protected get board(): State['board'] {
    return this.state.board
  }

  create(): void {
    this.layBoard(TILES, (square) => tileAt(this.board, square, this.#boxes[square] === 1))
    this.layBoard(MARKS, (square) => this.#markAt(square), DEPTH.marks)
    this.#crate = this.picture('crate', DEPTH.crate)
    this.#keeper = this.picture('keeper-down-stand', DEPTH.keeper)
    this.#jump()
  }

  react(event: GameEvent): void {
    switch (event.type) {
      case 'stepped':
      case 'stepped-back':
        for (const step of event.steps) {
          const back = event.type === 'stepped-back'
          this.walker.slideTo(this.pointOf(back ? step.from : step.to), this.now, { step, back })
        }
        return
      case 'blocked':
        this.#facing = event.direction
        return this.bump(event.direction)
      case 'jumped':
        return this.#jump()
      case 'solved':
        for (const box of boxesOf(this.state.position).slice(0, MAX_SPARKLES)) this.#sparkle(box, 14)
    }
  }

  protected draw(): boolean {
    const { picked, lost, hint } = this.#marks
    // A warning waits for its crate to arrive.
    const marked = [picked.peek(), lost.peek(), hint.peek(), this.walker.moving && lost.peek().length > 0]
    if (marked.some((each, index) => each !== this.#marked[index])) {
      this.#lost = new Set(marked[3] ? [] : lost.peek())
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
    return this.walking || marked[3] === true
  }

  #markAt(square: number): string | undefined {
    const [picked, hint] = [this.#marks.picked.peek(), this.#marks.hint.peek()]
    if (picked?.reach.squares.has(square)) return square === picked.over ? 'picked' : 'reach'
    if (square === picked?.box || square === hint?.to) return 'picked'
    if (square === hint?.push?.to) return `hint-${hint.direction}`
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
    const { position, past } = this.state
    const last = past.at(-1)
    this.#facing = (last && 'steps' in last && last.steps.at(-1)?.direction) || 'down'
    this.#boxes = [...position.boxes]
    this.walker.jumpTo(this.pointOf(position.keeper))
    this.repaint()
  }

  #sparkle(square: number, count: number): void {
    this.burst('spark', this.centreOf(this.pointOf(square)), count, { speed: 200, lifespan: 600 })
  }
}
