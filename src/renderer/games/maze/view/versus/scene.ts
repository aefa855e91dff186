import type { Point } from '#engine/rules/grid'
import type { Phase } from '#engine/session/session'
import { TILE_UNITS } from '#engine/stage/board-scene'
import { easeOut } from '#engine/stage/effects'
import { GameScene, type SceneContext } from '#engine/stage/scene'
import { BOTH_PLAYERS } from '#shared/stored/players'
import { leaderOf, mazesOf, runnerOf, type VersusEvent, type VersusState } from '../../rules/versus'
import { isHidden } from '../is-hidden'
import { Lane } from './lane'
import type { VersusLayout } from './layout'
import { PlayerBoard } from './player-board'
import { DEPTH, type SceneTools } from './scene-tools'

const FLIGHT_MS = 650
/** Sparks and flying lanterns are as large as they would be in a maze that is this many squares wide. */
const EFFECT_SQUARES = 9

/** Draws both players' mazes side by side, over the track that shows who leads. */
export class VersusScene extends GameScene<VersusState, VersusEvent> {
  readonly #layout: VersusLayout
  readonly #effects = this.newEffects()
  readonly #tools: SceneTools = {
    now: () => this.now,
    isCalm: () => this.calm,
    texture: (name, tile) => this.context.textures.sprite(name, tile / TILE_UNITS),
    picture: (name, depth, tile) => this.add.image(0, 0, this.#tools.texture(name, tile)).setDepth(depth),
    tiles: (names, grid, tile) => this.tiles(names, grid, tile),
  }
  #boards: PlayerBoard[] = []
  #lanes: Lane[] = []

  constructor(context: SceneContext<VersusState>, layout: VersusLayout) {
    super(context)
    this.#layout = layout
  }

  protected get zoom(): number {
    return this.#layout.boards[0]!.width / EFFECT_SQUARES / TILE_UNITS
  }

  create(): void {
    this.#boards = BOTH_PLAYERS.map((player) => this.#newBoard(player))
    this.#lanes = BOTH_PLAYERS.map((player) => new Lane(this.#tools, this.#layout.lanes[player - 1]!, player))
  }

  react(event: VersusEvent): void {
    if (!('player' in event)) return
    const { player } = event
    const board = this.#boards[player - 1]!
    if (event.type === 'stepped') board.walk(event.steps)
    if (event.type === 'blocked') board.bump(event.direction)
    if (event.type !== 'next-maze') return
    this.#celebrate(player, board.finish)
    board.destroy()
    const next = this.#newBoard(player)
    next.enter()
    this.#boards[player - 1] = next
  }

  protected draw(phase: Phase): boolean {
    this.cameras.main.setVisible(!isHidden(phase))
    const { state } = this
    const leader = leaderOf(state)
    const moving = [
      ...this.#boards.map((board) => board.draw()),
      ...this.#lanes.map((lane, index) => lane.draw(state, runnerOf(state, index + 1), leader === index + 1)),
      this.#effects.update(this.now),
    ]
    return moving.includes(true)
  }

  #newBoard(player: number): PlayerBoard {
    return new PlayerBoard(this.#tools, this.#layout.boards[player - 1]!, player, runnerOf(this.state, player))
  }

  /** Throws sparks from a lantern that has been reached, and flies it to its place on the track. */
  #celebrate(player: number, from: Point): void {
    if (this.calm) return
    this.burst('spark', from, 14, { speed: 300, lifespan: 700 })
    this.burst(`spark-${player}`, from, 14, { speed: 220, lifespan: 700 })
    const mazes = mazesOf(runnerOf(this.state, player))
    this.#effects.add(this.picture('lantern', DEPTH.flying), this.now, FLIGHT_MS, (image, progress) => {
      const to = this.#lanes[player - 1]!.placeOf(mazes)
      const along = easeOut(progress)
      image.setPosition(from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along)
      image.setScale(1.3 - 0.7 * progress).setAlpha(Math.min(1, 4 * (1 - progress)))
    })
  }
}
