import type Phaser from 'phaser'
import type { Point } from '#engine/rules/grid'
import type { Phase } from '#engine/session/session'
import { GameScene, type SceneContext } from '#engine/stage/scene'
import type { Handling } from '../rules/handling'
import type { Kind, Piece } from '../rules/pieces'
import { lessonIn, PREVIEWS, type GameEvent, type State } from '../rules/state'
import { COLUMNS, HIDDEN_ROWS, ROWS } from '../rules/well'
import {
  CELL,
  DRAWN_ROWS,
  HOLD_TRAY,
  LABEL_HEIGHT,
  NEXT_TRAY,
  PREVIEW_SCALE,
  SIDE,
  SLOT_HEIGHT,
  WELL,
  type Layout,
} from './layout'
import { DEPTH, TILES, WellPicture } from './well-picture'

const THUMP_MS = 160

/** What is drawn and is not in the state. */
interface Aids {
  readonly hint: () => Piece | undefined
  readonly handling: () => Handling
}

interface Tray {
  readonly frame: Phaser.GameObjects.Image
  readonly slots: readonly Phaser.GameObjects.Image[]
}

export class BlocksScene extends GameScene<State, GameEvent> {
  readonly #layout: Layout
  readonly #aids: Aids
  #well!: WellPicture
  #rival?: WellPicture
  #trays!: Readonly<Record<'hold' | 'next', Tray>>
  #thumpedAt = -Infinity

  constructor(context: SceneContext<State>, layout: Layout, aids: Aids) {
    super(context)
    this.#layout = layout
    this.#aids = aids
  }

  protected get zoom(): number {
    return this.#layout.cell / CELL
  }

  create(): void {
    const { rival } = this.#layout
    this.#well = this.#buildWell(WELL, 1)
    if (this.state.rival) this.#rival = this.#buildWell(rival, rival.scale)
    this.#trays = { hold: this.#buildTray(HOLD_TRAY, 1), next: this.#buildTray(NEXT_TRAY, PREVIEWS) }
  }

  react(event: GameEvent): void {
    switch (event.type) {
      case 'rival':
        return this.#rival?.react(event.event, this.now)
      case 'swept':
        for (let row = HIDDEN_ROWS; row < ROWS; row++) this.#well.flash(row, this.now + 25 * (row - HIDDEN_ROWS), 0.3)
        return
      case 'won':
      case 'rewound':
      case 'faulted':
      case 'threatened':
      case 'split':
        return
      default:
        if (event.type === 'hard-dropped' && this.mayShake) this.#thumpedAt = this.now
        if (event.type === 'rubble-rose' && event.rows > 2) this.shake(160, 0.005)
        this.#well.react(event, this.now)
    }
  }

  protected draw(phase: Phase): boolean {
    const { state } = this
    const { previews, grid } = this.#aids.handling()
    // A pause must not be time to think.
    const show = { stack: phase !== 'paused', piece: phase !== 'ready' && !state.won, grid: grid === 1 }
    const thump = Math.min(1, (this.now - this.#thumpedAt) / THUMP_MS)
    this.cameras.main.scrollY = -Math.round(Math.sin(thump * Math.PI) * 0.14 * this.#layout.cell)
    this.#fill(this.#trays.hold, [state.hold], show.stack, state.holdUsed ? 0.35 : 1)
    this.#fill(this.#trays.next, state.queue.slice(0, previews), show.stack, 1)
    const own = this.#well.draw(state, this.now, { ...show, target: lessonIn(state)?.target ?? this.#aids.hint() })
    const theirs = state.rival && this.#rival?.draw(state.rival, this.now, show)
    return own || theirs || thump < 1
  }

  #buildWell(at: Point, share: number): WellPicture {
    const side = Math.max(1, Math.floor(this.#layout.cell * share))
    const corner = this.#pixels({ x: at.x, y: at.y + DRAWN_ROWS * share })
    return new WellPicture(
      {
        cells: this.tiles(TILES, { width: COLUMNS, height: DRAWN_ROWS }, side),
        effects: this.newEffects(),
        calm: () => this.calm,
        picture: (name, depth) => this.picture(name, depth, side / this.#layout.cell),
        sparkle: (where) => share === 1 && this.burst('spark', where, 2, { speed: 320, lifespan: 550, gravity: 700 }),
      },
      { x: corner.x, y: corner.y - DRAWN_ROWS * side },
    )
  }

  #buildTray(at: Point, slots: number): Tray {
    const corner = this.#pixels(at)
    return {
      frame: this.picture('tray-1', DEPTH.frame).setOrigin(0).setPosition(corner.x, corner.y),
      slots: Array.from({ length: slots }, (_, slot) => {
        const { x, y } = this.#pixels({ x: at.x + SIDE / 2, y: at.y + LABEL_HEIGHT + (slot + 0.5) * SLOT_HEIGHT })
        return this.picture('piece-I', DEPTH.cells, PREVIEW_SCALE).setPosition(x, y)
      }),
    }
  }

  #fill({ frame, slots }: Tray, kinds: readonly (Kind | null)[], shown: boolean, alpha: number): void {
    frame.setVisible(kinds.length > 0).setTexture(this.texture(`tray-${Math.max(1, kinds.length)}`))
    slots.forEach((image, slot) => {
      const kind = shown && kinds[slot]
      if (kind) image.setTexture(this.texture(`piece-${kind}`, PREVIEW_SCALE))
      image.setVisible(Boolean(kind)).setAlpha(alpha)
    })
  }

  /** From the playfield's cells to whole pixels. */
  #pixels({ x, y }: Point): Point {
    const { cell, corner } = this.#layout
    return { x: Math.round(corner.x + x * cell), y: Math.round(corner.y + y * cell) }
  }
}
