import { isPlain, tileAt, tilesOf } from '../art/terrain'
import type { Maze } from '../rules/puzzle'

/** A maze with more squares than this uses nearly every tile, so it is not worth finding out which. */
const MAX_LISTED_SQUARES = 2500

/** Names the walls and the ground of one maze. It keeps its answers, since a view that scrolls asks again at each step. */
export class TerrainTiles {
  /** These are the tiles that the maze can show. Each is drawn anew for each size, so the list is kept short. */
  readonly names: readonly string[]
  readonly #maze: Maze
  readonly #known = new Map<number, string | undefined>()

  /** The mazes of a time attack all list the same tiles, so that they share their textures. */
  constructor(maze: Maze, isTimeAttack: boolean) {
    this.#maze = maze
    if (isTimeAttack || maze.tiles.length > MAX_LISTED_SQUARES) {
      this.names = tilesOf(maze.world, isPlain(maze))
    } else {
      const used = new Set(Array.from(maze.tiles, (_, square) => this.nameAt(square)))
      this.names = [...used].filter((name) => name !== undefined)
    }
  }

  nameAt(square: number): string | undefined {
    let name = this.#known.get(square)
    if (name === undefined) this.#known.set(square, (name = tileAt(this.#maze, square)))
    return name
  }
}
