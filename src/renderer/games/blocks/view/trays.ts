import type { Point } from '#engine/rules/grid'
import type { Board } from '../rules/board'
import { PIECE_TYPES, shapeOf, type PieceType } from '../rules/pieces'
import { ROTATION_SYSTEMS } from '../rules/rotation-systems'
import { MAX_PREVIEWS, type RuleSet } from '../rules/rule-set'
import { LABEL_HEIGHT, PREVIEW_SCALE, SLOT_HEIGHT, TRAY_WIDTH } from './layout'
import { joinsAmong, tileName, type CellStyle } from './tiles'
import { DEPTH, type SceneImage } from './well/surface'

/** The scene gives the trays these drawing tools. */
interface TraySurface {
  /** A cell of the playfield is this many pixels wide. */
  readonly cell: number
  readonly pixels: (at: Point) => Point
  readonly newImage: () => SceneImage
  readonly texture: (name: string, scale?: number) => string
}

interface ShownTrays {
  readonly style: CellStyle
  readonly previews: number
  /** A pause shows the trays empty. */
  readonly pieces: boolean
}

/** A tray shows a column of pieces, each as its rule set brings it in. */
class Tray {
  readonly #surface: TraySurface
  readonly #at: Point
  readonly #frame: SceneImage
  readonly #cells: readonly SceneImage[]

  constructor(surface: TraySurface, at: Point, slots: number) {
    const { x, y } = surface.pixels(at)
    this.#surface = surface
    this.#at = at
    this.#frame = surface
      .newImage()
      .setPosition(x, y)
      .setDepth(DEPTH.tray + slots / 10)
    this.#cells = Array.from({ length: 4 * slots }, surface.newImage)
  }

  fill(slots: number, types: readonly PieceType[], ruleSet: RuleSet, style: CellStyle, alpha = 1): void {
    const { cell, pixels, texture } = this.#surface
    const side = Math.max(1, Math.floor(cell * PREVIEW_SCALE))
    this.#frame.setVisible(slots > 0).setTexture(texture(`tray-${Math.max(1, slots)}`))
    for (const image of this.#cells) image.setVisible(false)
    types.forEach((type, slot) => {
      const shape = shapeOf(type, ROTATION_SYSTEMS[ruleSet.rotation].spawn(type).rotation)
      const middle = pixels({
        x: this.#at.x + TRAY_WIDTH / 2,
        y: this.#at.y + LABEL_HEIGHT + (slot + 0.5) * SLOT_HEIGHT,
      })
      const origin = (axis: keyof Point): number => {
        const along = shape.map((each) => each[axis])
        return middle[axis] - Math.round((side * (Math.min(...along) + Math.max(...along) + 1)) / 2)
      }
      shape.forEach((each, index) => {
        this.#cells[4 * slot + index]!.setTexture(texture(tileName(style, type, joinsAmong(shape, each)), side / cell))
          .setPosition(origin('x') + each.x * side, origin('y') + each.y * side)
          // Previews of one type share a depth, and so a draw call.
          .setDepth(DEPTH.preview + PIECE_TYPES.indexOf(type) / 10)
          .setAlpha(alpha)
          .setVisible(true)
      })
    })
  }
}

/** Draws one board's hold and previews. */
export class Trays {
  readonly #hold: Tray
  readonly #next: Tray
  /** This describes what the trays show, so that they are filled again only when it changes. */
  #contents?: string

  constructor(surface: TraySurface, hold: Point, next: Point) {
    this.#hold = new Tray(surface, hold, 1)
    this.#next = new Tray(surface, next, MAX_PREVIEWS)
  }

  draw({ hold, holdUsed, queue, ruleSet }: Readonly<Board>, { style, previews, pieces }: ShownTrays): void {
    const next = queue.slice(0, previews)
    const contents = `${pieces} ${style} ${hold} ${holdUsed} ${previews} ${next.join('')}`
    if (contents === this.#contents) return
    this.#contents = contents
    this.#hold.fill(Number(ruleSet.aids.hold), hold && pieces ? [hold] : [], ruleSet, style, holdUsed ? 0.35 : 1)
    // The tray shrinks as a finite queue runs out.
    this.#next.fill(next.length, pieces ? next : [], ruleSet, style)
  }
}
