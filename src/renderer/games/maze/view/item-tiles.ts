import { LANDMARK_TILES, landmarkTilesOf } from '../art/landmarks'
import { FULL_HEIGHT, HEIGHTS } from '../art/mechanisms'
import { isBridge, MARKS, squaresWith, type Layout } from '../rules/maze'
import type { MazeState } from '../rules/puzzle'
import { Crossings } from './crossings'

const { gem, ice, keys, doors, portals, gates, bridges, barriers, hunter, finish } = MARKS
const MOVING_MARKS = MARKS.switch + barriers
/** This many finishes have a lantern that shines. Any more are plain tiles, which cost nothing while out of sight. */
const MAX_LANTERNS = 16

export const lanternsOf = (layout: Layout): number[] => squaresWith(layout, finish).slice(0, MAX_LANTERNS)

/** Names the tiles that lie on the ground, and the decks above it, as they are at this point in a run. */
export class ItemTiles {
  readonly crossings = new Crossings()
  readonly lanterns: readonly number[]
  /** The switch is shown this far through its swing, from 0 to `FULL_HEIGHT`. */
  swing = 0
  readonly #state: Readonly<MazeState>
  readonly #trail: string
  readonly #landmarks: ReadonlyMap<number, string>

  constructor(state: Readonly<MazeState>) {
    this.#state = state
    this.#trail = `trail-in-${state.board.world}`
    this.#landmarks = landmarkTilesOf(state.board)
    this.lanterns = lanternsOf(state.board)
  }

  /** Lists only the tiles that this maze can show, because each is drawn anew for each size. */
  get names(): string[] {
    return [
      this.#trail,
      ...this.#present(gem + ice + keys + doors + portals + gates + hunter + finish).map((mark) => `mark-${mark}`),
      ...this.#present(doors).map((mark) => `open-${mark}`),
      ...this.#present(bridges).flatMap((mark) => [`under-${mark}`, `under-${mark}-walked`]),
      ...this.#present(MOVING_MARKS).flatMap((mark) => HEIGHTS.map((height) => `mark-${mark}-${height}`)),
      ...(this.#landmarks.size > 0 ? LANDMARK_TILES : []),
    ]
  }

  get deckNames(): string[] {
    return this.#present(bridges).flatMap((mark) => [`deck-${mark}`, `deck-${mark}-walked`])
  }

  itemAt(square: number): string | undefined {
    const { board, position } = this.#state
    const mark = board.tiles[square]!
    if (mark === MARKS.wall || mark === MARKS.outside || mark === MARKS.start) return undefined
    const isBare = mark === ' ' || this.#holdsKeyOf(mark, keys) || position.gems.includes(square)
    if (isBare) return position.visited[square] ? this.#trail : undefined
    if (mark === MARKS.landmark) return this.#landmarks.get(square)
    if (isBridge(mark)) return `under-${mark}${this.crossings.under.has(square) ? '-walked' : ''}`
    if (MOVING_MARKS.includes(mark))
      return `mark-${mark}-${mark === barriers[0] ? FULL_HEIGHT - this.swing : this.swing}`
    if (this.lanterns.includes(square)) return undefined
    return `${this.#holdsKeyOf(mark, doors) ? 'open' : 'mark'}-${mark}`
  }

  deckAt(square: number): string | undefined {
    const mark = this.#state.board.tiles[square]
    return isBridge(mark) ? `deck-${mark}${this.crossings.over.has(square) ? '-walked' : ''}` : undefined
  }

  /** Returns whether a mark is one of the keys, or one of the doors, and the fox holds the key of its shape. */
  #holdsKeyOf(mark: string, keysOrDoors: string): boolean {
    return keysOrDoors.includes(mark) && (this.#state.position.keys & (1 << keysOrDoors.indexOf(mark))) !== 0
  }

  #present(marks: string): string[] {
    return marks.split('').filter((mark) => this.#state.board.tiles.includes(mark))
  }
}
