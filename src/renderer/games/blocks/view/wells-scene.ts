import type { Point } from '#engine/rules/grid'
import { GameScene, type SceneContext } from '#engine/stage/scene'
import { COLUMNS } from '../rules/well'
import { CELL, DRAWN_ROWS, FIRST_DRAWN_ROW, type CellGrid } from './layout'
import { Trays } from './trays'
import { WellPicture } from './well/picture'
import { DEPTH } from './well/surface'

export const SPARKS = { speed: 420, lifespan: 600, gravity: 600 }
const COMMON_EFFECTS = /^(trail|impact|shine|flash|beam|ring|spark|attack)\b/

/** The scenes for one player and for two both build their wells and trays with this. */
export abstract class WellsScene<State, GameEvent> extends GameScene<State, GameEvent> {
  readonly #grid: CellGrid

  constructor(context: SceneContext<State>, grid: CellGrid) {
    super(context)
    this.#grid = grid
  }

  protected get zoom(): number {
    return this.#grid.cell / CELL
  }

  /** `frame` and `spark` name drawings. A well that is scaled down has no sparks. */
  protected buildWell(
    at: Point,
    { scale = 1, frame = 'well-modern', spark = 'spark', isOutlined = false } = {},
  ): WellPicture {
    const side = Math.max(1, Math.floor(this.#grid.cell * scale))
    const floor = this.#pixels({ x: at.x, y: at.y + DRAWN_ROWS * scale })
    const pixels = ({ x, y }: Point): Point => ({
      x: floor.x + x * side,
      y: floor.y + (y - FIRST_DRAWN_ROW - DRAWN_ROWS) * side,
    })
    this.prepareTextures((name) => COMMON_EFFECTS.test(name), side / this.#grid.cell)
    return new WellPicture(
      {
        frame,
        spark,
        side,
        pixels,
        effects: this.newEffects(),
        calm: () => this.calm,
        mayShake: () => this.mayShake,
        tiles: (names) => this.tiles(names, { width: COLUMNS, height: DRAWN_ROWS }, side),
        prepare: (names) => this.prepareTextures((name) => names.includes(name), side / this.#grid.cell),
        picture: (name, place, depth) => {
          const { x, y } = pixels(place)
          return this.picture(name, depth, side / this.#grid.cell).setPosition(Math.round(x), y)
        },
        sparkle: (name, place, count) => scale === 1 && this.burst(name, pixels(place), count, SPARKS),
      },
      isOutlined,
    )
  }

  protected buildTrays(hold: Point, next: Point): Trays {
    return new Trays(
      {
        cell: this.#grid.cell,
        pixels: (at) => this.#pixels(at),
        newImage: () => this.picture('tray-1', DEPTH.tray).setOrigin(0),
        texture: (name, scale) => this.texture(name, scale),
      },
      hold,
      next,
    )
  }

  /** Converts a point from the playfield's cells to whole pixels. */
  #pixels({ x, y }: Point): Point {
    const { cell, corner } = this.#grid
    return { x: Math.round(corner.x + x * cell), y: Math.round(corner.y + y * cell) }
  }
}
