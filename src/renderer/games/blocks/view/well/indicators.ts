import { clamp } from '#engine/rules/numbers'
import type { Board } from '../../rules/board'
import { rowsIn } from '../../rules/garbage'
import { readyRows, risingRows } from '../../rules/match-garbage'
import type { Contestant } from '../../rules/match-state'
import { PIECE_CELLS } from '../../rules/pieces'
import { COLUMNS, HIDDEN_ROWS, inDanger, VISIBLE_ROWS } from '../../rules/well'
import { COMBO_ROWS, METER_X, RIM } from '../layout'
import { DEPTH, type SceneImage, type WellSurface } from './surface'
import { topOutCells } from './top-out'

const DANGER_FADE_MS = 400

/** Shows an upright drawing between two heights, in rows from the floor. */
function cropToRows(image: SceneImage, from: number, to: number): void {
  image.setVisible(to > from)
  if (!image.visible) return
  const yOf = (rows: number): number => Math.round(image.height * clamp(1 - rows / VISIBLE_ROWS, 0, 1))
  image.setCrop(0, yOf(to), image.width, yOf(from) - yOf(to))
}

export interface ShownIndicators {
  readonly stack: boolean
  /** If this is set, the cells where the next piece enters are marked when it would top out. */
  readonly warnsOfTopOut: boolean
  /** In a match, garbage waits before it can rise, and rises a limited amount at a time. */
  readonly contestant?: Readonly<Contestant>
}

/** Draws a well's indicators of danger, a coming top-out, the combo and the incoming garbage. */
export class WellIndicators {
  /** These are fixed to the well, and move with it. */
  readonly parts: readonly SceneImage[]
  readonly #surface: WellSurface
  readonly #danger: readonly SceneImage[]
  readonly #combo: readonly SceneImage[]
  readonly #meters: readonly [ready: SceneImage, delayed: SceneImage]
  /** The track keeps the meter clear of the scenery. */
  readonly #track: SceneImage
  readonly #marks: readonly SceneImage[]
  /** The top-out warning is worked out again only when one of these has changed. */
  #markCauses: readonly unknown[] = []
  #endangeredAt = -Infinity

  constructor(surface: WellSurface) {
    const put = (name: string, x: number, depth: number): SceneImage =>
      surface.picture(name, { x, y: HIDDEN_ROWS }, depth).setOrigin(0)
    const onWalls = (name: string, depth: number): SceneImage[] =>
      [-RIM / 2, COLUMNS + RIM / 2].map((x) => put(name, x, depth).setOrigin(0.5, 0))
    this.#surface = surface
    this.#danger = [put('danger', 0, DEPTH.danger), ...onWalls('danger-wall', DEPTH.danger + 0.1)]
    this.#combo = onWalls('combo-wall', DEPTH.danger + 0.2)
    this.#meters = [put('meter', METER_X, DEPTH.shine), put('meter-delayed', METER_X, DEPTH.shine)]
    this.#track = put('meter-track', METER_X - 0.06, DEPTH.frame - 1)
    this.#marks = Array.from({ length: PIECE_CELLS }, () => put('top-out-mark', 0, DEPTH.mark))
    this.parts = [...this.#danger, ...this.#combo, ...this.#meters, this.#track]
  }

  /** Draws the indicators, and returns whether the danger is still fading. */
  draw(board: Readonly<Board>, now: number, show: ShownIndicators): boolean {
    const isLive = show.stack && !board.over
    const incomingRows = rowsIn(board.incoming)
    const ready = show.contestant ? readyRows(show.contestant) : incomingRows
    this.#track.setVisible(incomingRows > 0)
    cropToRows(this.#meters[0], 0, ready)
    cropToRows(this.#meters[1], ready, incomingRows)
    const combo = isLive && board.ruleSet.scoring !== 'retro' ? board.streak - 1 : 0
    for (const wall of this.#combo) cropToRows(wall, 0, COMBO_ROWS * combo)

    const isInDanger = inDanger(board.well)
    const strength = isLive ? this.#dangerAt(isInDanger, now) : 0
    for (const image of this.#danger) image.setVisible(strength > 0).setAlpha(strength)

    const rising = show.contestant ? risingRows(show.contestant) : incomingRows
    this.#markTopOut(isLive && show.warnsOfTopOut ? board : undefined, rising)
    return strength > 0 && !isInDanger
  }

  /** The warning throbs a little less than once a second, and fades when the danger has passed. */
  #dangerAt(isInDanger: boolean, now: number): number {
    if (this.#surface.calm()) return Number(isInDanger)
    if (isInDanger) this.#endangeredAt = now
    return (0.8 + 0.2 * Math.sin(now / 190)) * Math.max(0, 1 - (now - this.#endangeredAt) / DANGER_FADE_MS)
  }

  #markTopOut(board: Readonly<Board> | undefined, rising: number): void {
    const causes = [board?.well, board?.piece, board?.wait, rising]
    if (causes.every((cause, index) => cause === this.#markCauses[index])) return
    this.#markCauses = causes
    const places = board ? topOutCells(board, rising).map(this.#surface.pixels) : []
    this.#marks.forEach((mark, index) =>
      mark.setVisible(index < places.length).setPosition(places[index]?.x, places[index]?.y),
    )
  }
}
