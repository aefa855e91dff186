import type Phaser from 'phaser'
import type { Point } from '#engine/rules/grid'
import type { Phase } from '#engine/session/session'
import { GameScene, type SceneContext } from '#engine/stage/scene'
import type { Handling } from '../rules/handling'
import type { PieceType, Piece } from '../rules/pieces'
import { lessonIn, PREVIEWS, type GameEvent, type State } from '../rules/state'
import { COLUMNS, HIDDEN_ROWS, ROWS } from '../rules/well'
import {
  CELL,
  DRAWN_ROWS,
  HOLD_TRAY,
  LABEL_HEIGHT,
  NEXT_TRAY,
  PREVIEW_SCALE,
  TRAY_WIDTH,
  SLOT_HEIGHT,
  WELL,
  type Layout,
} from './layout'
import { DEPTH, TILES, WellPicture } from './well-picture'

const BOUNCE_MS = 160

/** The scene draws these as well as the state. */
interface SceneExtras {
  readonly hint: () => Piece | undefined
  readonly handling: () => Handling
}

interface Tray {
  readonly frame: Phaser.GameObjects.Image
  readonly slots: readonly Phaser.GameObjects.Image[]
}

export class BlocksScene extends GameScene<State, GameEvent> {
  readonly #layout: Layout
  readonly #extras: SceneExtras
  #well!: WellPicture
  #opponent?: WellPicture
  #trays!: Readonly<Record<'hold' | 'next', Tray>>
  #bouncedAt = -Infinity

  constructor(context: SceneContext<State>, layout: Layout, extras: SceneExtras) {
    super(context)
    this.#layout = layout
    this.#extras = extras
  }

  protected get zoom(): number {
    return this.#layout.cell / CELL
  }

  create(): void {
    const { opponent } = this.#layout
    this.#well = this.#buildWell(WELL, 1)
    if (this.state.opponent) this.#opponent = this.#buildWell(opponent, opponent.scale)
    this.#trays = { hold: this.#buildTray(HOLD_TRAY, 1), next: this.#buildTray(NEXT_TRAY, PREVIEWS) }
  }

  react(event: GameEvent): void {
    switch (event.type) {
      case 'opponent':
        return this.#opponent?.react(event.event, this.now)
      case 'well-emptied':
        for (let row = HIDDEN_ROWS; row < ROWS; row++) this.#well.flash(row, this.now + 25 * (row - HIDDEN_ROWS), 0.3)
        return
      case 'won':
      case 'rewound':
      case 'faulted':
      case 'garbage-queued':
      case 'split':
        return
      default:
        if (event.type === 'hard-dropped' && this.mayShake) this.#bouncedAt = this.now
        if (event.type === 'garbage-rose' && event.rows > 2) this.shake(160, 0.005)
        this.#well.react(event, this.now)
    }
  }

  protected draw(phase: Phase): boolean {
    const { state } = this
    const { previews, grid } = this.#extras.handling()
    // A pause hides the stack, so that it gives no time to think.
    const show = { stack: phase !== 'paused', piece: phase !== 'ready' && !state.won, grid: grid === 1 }
    const bounce = Math.min(1, (this.now - this.#bouncedAt) / BOUNCE_MS)
    this.cameras.main.scrollY = -Math.round(Math.sin(bounce * Math.PI) * 0.14 * this.#layout.cell)
    this.#fill(this.#trays.hold, [state.hold], show.stack, state.holdUsed ? 0.35 : 1)
    this.#fill(this.#trays.next, state.queue.slice(0, previews), show.stack, 1)
    const own = this.#well.draw(state, this.now, { ...show, target: lessonIn(state)?.target ?? this.#extras.hint() })
    const opponents = state.opponent && this.#opponent?.draw(state.opponent, this.now, show)
    return own || opponents || bounce < 1
  }

  #buildWell(at: Point, scale: number): WellPicture {
    const side = Math.max(1, Math.floor(this.#layout.cell * scale))
    const corner = this.#pixels({ x: at.x, y: at.y + DRAWN_ROWS * scale })
    return new WellPicture(
      {
        cells: this.tiles(TILES, { width: COLUMNS, height: DRAWN_ROWS }, side),
        effects: this.newEffects(),
        calm: () => this.calm,
        picture: (name, depth) => this.picture(name, depth, side / this.#layout.cell),
        sparkle: (where) => scale === 1 && this.burst('spark', where, 2, { speed: 320, lifespan: 550, gravity: 700 }),
      },
      { x: corner.x, y: corner.y - DRAWN_ROWS * side },
    )
  }

  #buildTray(at: Point, slots: number): Tray {
    const corner = this.#pixels(at)
    return {
      frame: this.picture('tray-1', DEPTH.frame).setOrigin(0).setPosition(corner.x, corner.y),
      slots: Array.from({ length: slots }, (_, slot) => {
        const { x, y } = this.#pixels({ x: at.x + TRAY_WIDTH / 2, y: at.y + LABEL_HEIGHT + (slot + 0.5) * SLOT_HEIGHT })
        return this.picture('piece-I', DEPTH.cells, PREVIEW_SCALE).setPosition(x, y)
      }),
    }
  }

  #fill({ frame, slots }: Tray, types: readonly (PieceType | null)[], shown: boolean, alpha: number): void {
    frame.setVisible(types.length > 0).setTexture(this.texture(`tray-${Math.max(1, types.length)}`))
    slots.forEach((image, slot) => {
      const type = shown && types[slot]
      if (type) image.setTexture(this.texture(`piece-${type}`, PREVIEW_SCALE))
      image.setVisible(Boolean(type)).setAlpha(alpha)
    })
  }

  /** Converts a point from the playfield's cells to whole pixels. */
  #pixels({ x, y }: Point): Point {
    const { cell, corner } = this.#layout
    return { x: Math.round(corner.x + x * cell), y: Math.round(corner.y + y * cell) }
  }
}
