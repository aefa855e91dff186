import type Phaser from 'phaser'
import { pointOf, type Direction, type Point } from '#engine/rules/grid'
import { Bump } from '#engine/stage/bump'
import { easeOut } from '#engine/stage/effects'
import { Glide } from '#engine/stage/glide'
import { tileAt, tilesOf } from '../../art/terrain'
import { MARKS } from '../../rules/maze'
import type { Maze, Step } from '../../rules/puzzle'
import type { Runner } from '../../rules/versus'
import { ANGLES, headingOf } from '../heading'
import { placeMaze, type Box, type Placement } from './layout'
import { DEPTH, type SceneTools } from './scene-tools'

const ENTRANCE_MS = 320
/** A fox overhangs its square a little, to stand out on a board of half the usual size. */
const FOX_SCALE = 1.15

/** A board draws one player's present maze, whole. The next maze gets a new board. */
export class PlayerBoard {
  readonly #tools: SceneTools
  readonly #maze: Maze
  readonly #placement: Placement
  /** This holds only the hedges and the trail. One picture is the floor, which halves the tiles drawn at each frame. */
  readonly #tiles: Phaser.Tilemaps.TilemapLayer
  readonly #trailIndex: number
  readonly #scenery: readonly Phaser.GameObjects.Image[]
  readonly #fox: Phaser.GameObjects.Image
  readonly #glide: Glide<Step>
  readonly #bump = new Bump()
  #enteredAt?: number

  constructor(tools: SceneTools, box: Box, player: number, runner: Readonly<Runner>) {
    const { board: maze, position } = runner
    this.#tools = tools
    this.#maze = maze
    this.#placement = placeMaze(box, maze)
    const { x, y, tile } = this.#placement

    const names = [...tilesOf(maze.world, true), `trail-${player}`]
    this.#trailIndex = names.length - 1
    this.#tiles = tools.tiles(names, maze, tile).setPosition(x, y).setDepth(DEPTH.hedges)
    for (const each of this.#tiles.layer.data.flat()) {
      const square = each.y * maze.width + each.x
      if (maze.tiles[square] === MARKS.wall) each.index = names.indexOf(tileAt(maze, square)!)
      else if (position.visited[square]) each.index = this.#trailIndex
    }

    const floor = tools.picture(`floor-${maze.world}`, DEPTH.floor, box.width / 8)
    floor.setOrigin(0).setPosition(box.x, box.y).setDisplaySize(box.width, box.height)
    this.#scenery = [
      floor,
      this.#place('stone', maze.start, DEPTH.items),
      this.#place('lantern', maze.finish, DEPTH.items),
    ]
    this.#fox = this.#place(`fox-${player}`, position.square, DEPTH.fox, FOX_SCALE).setAngle(ANGLES[headingOf(runner)])
    this.#glide = new Glide(pointOf(maze, position.square))
  }

  /** Returns the middle of the finish, in pixels. */
  get finish(): Point {
    return this.#centreOf(pointOf(this.#maze, this.#maze.finish))
  }

  /** Fades the hedges in and shrinks the fox onto the start, to lead the eye there. */
  enter(): void {
    if (!this.#tools.isCalm()) this.#enteredAt = this.#tools.now()
  }

  walk(steps: readonly Step[]): void {
    for (const step of steps) this.#glide.slideTo(pointOf(this.#maze, step.to), this.#tools.now(), step)
  }

  bump(direction: Direction): void {
    this.#fox.setAngle(ANGLES[direction])
    if (!this.#tools.isCalm()) this.#bump.start(direction, this.#tools.now())
  }

  /** Moves the picture on, and returns whether it is still moving. */
  draw(): boolean {
    if (!this.#isMoving) return false
    const now = this.#tools.now()
    if (this.#glide.cargo) this.#fox.setAngle(ANGLES[this.#glide.cargo.direction])
    const square = this.#glide.update(now, ({ to }) => this.#leaveTrail(to))
    const { x, y } = this.#centreOf(this.#bump.lean(square, now))

    const entered = this.#enteredAt === undefined ? 1 : Math.min(1, (now - this.#enteredAt) / ENTRANCE_MS)
    if (entered === 1) this.#enteredAt = undefined
    this.#tiles.setAlpha(0.3 + 0.7 * easeOut(entered))
    const size = 2 - easeOut(entered)
    const stretch = 0.1 * Math.sin(this.#glide.progress * Math.PI)
    this.#fox.setPosition(x, y).setScale(size - stretch / 2, size + stretch)
    return this.#isMoving
  }

  destroy(): void {
    this.#tiles.tilemap.destroy()
    for (const image of [...this.#scenery, this.#fox]) image.destroy()
  }

  get #isMoving(): boolean {
    return this.#glide.moving || this.#bump.moving || this.#enteredAt !== undefined
  }

  #leaveTrail(square: number): void {
    const { x, y } = pointOf(this.#maze, square)
    this.#tiles.layer.data[y]![x]!.index = this.#trailIndex
  }

  #centreOf(square: Point): Point {
    const { x, y, tile } = this.#placement
    return { x: x + (square.x + 0.5) * tile, y: y + (square.y + 0.5) * tile }
  }

  #place(name: string, square: number, depth: number, scale = 1): Phaser.GameObjects.Image {
    const { x, y } = this.#centreOf(pointOf(this.#maze, square))
    return this.#tools.picture(name, depth, this.#placement.tile * scale).setPosition(x, y)
  }
}
