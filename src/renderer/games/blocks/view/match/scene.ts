import type { Numbers } from '#engine/mode'
import type { Point } from '#engine/rules/grid'
import type { Phase } from '#engine/session/session'
import { easeOut, type Effects } from '#engine/stage/effects'
import type { SceneContext } from '#engine/stage/scene'
import { BOTH_PLAYERS, otherPlayer } from '#shared/stored/players'
import type { BoardEvent } from '../../rules/board'
import { rowsIn } from '../../rules/garbage'
import type { Handling } from '../../rules/handling'
import { GARBAGE_DELAY_MS } from '../../rules/match-garbage'
import { contestantOf, type MatchEvent, type MatchState } from '../../rules/match-state'
import { COLUMNS, HIDDEN_ROWS, ROWS } from '../../rules/well'
import { skinOf } from '../appearance'
import { METER_X } from '../layout'
import type { Trays } from '../trays'
import type { WellPicture } from '../well/picture'
import { DEPTH } from '../well/surface'
import { SPARKS, WellsScene } from '../wells-scene'
import type { MatchLayout } from './layout'

/** An attack is drawn as a row of lights, each this long behind the one before. */
const TAIL_GAP_MS = 22
const TAIL_LENGTH = 5
const ARC_CELLS = 4

interface BoardPicture {
  readonly well: WellPicture
  readonly trays: Trays
  /** The player's last clear was in this row, and their attack flies from there. */
  clearedRow: number
}

export class MatchScene extends WellsScene<MatchState, MatchEvent> {
  readonly #layout: MatchLayout
  readonly #handlingOf: (player: number) => Handling
  readonly #preferencesOf: (player: number) => Numbers
  #boards!: readonly BoardPicture[]
  #attacks!: Effects

  constructor(
    context: SceneContext<MatchState>,
    layout: MatchLayout,
    handlingOf: (player: number) => Handling,
    preferencesOf: (player: number) => Numbers,
  ) {
    super(context, layout)
    this.#layout = layout
    this.#handlingOf = handlingOf
    this.#preferencesOf = preferencesOf
  }

  create(): void {
    this.#attacks = this.newEffects()
    this.#boards = this.#layout.boards.map(({ well, hold, next }, index) => ({
      well: this.buildWell(well, { frame: `well-${index + 1}`, spark: `spark-${index + 1}` }),
      trays: this.buildTrays(hold, next),
      clearedRow: ROWS - 1,
    }))
  }

  react(event: MatchEvent): void {
    switch (event.type) {
      case 'board':
        return this.#reactOnBoard(event.player, event.event)
      case 'attacked':
        return this.#sendAttack(event.player, event.rows)
      case 'cancelled':
        return this.burst(`spark-${event.player}`, this.#meterTop(event.player), 4 + 2 * event.rows, SPARKS)
      case 'round-ended':
      case 'match-ended':
        if (event.winner !== null) this.#celebrate(event.winner)
        return
      default:
    }
  }

  protected draw(phase: Phase): boolean {
    const { state, now } = this
    // A pause hides the stacks, so that it gives no time to think.
    const stack = phase !== 'paused'
    const piece = phase !== 'ready' && (state.stage === 'playing' || state.stage === 'count')
    let moving = this.#attacks.update(stack ? now : Infinity)
    for (const player of BOTH_PLAYERS) {
      const contestant = contestantOf(state, player)
      const { well, trays } = this.#boardOf(player)
      const { previews, grid } = this.#handlingOf(player)
      const preferences = this.#preferencesOf(player)
      const [style, warnsOfTopOut] = [skinOf(preferences), preferences.topOutWarning === 1]
      trays.draw(contestant.board, { style, previews, pieces: stack })
      const show = { style, stack, piece, warnsOfTopOut, grid: grid === 1, contestant }
      if (well.draw(contestant.board, now, show)) moving = true
    }
    return moving
  }

  #boardOf(player: number): BoardPicture {
    return this.#boards[player - 1]!
  }

  #reactOnBoard(player: number, event: BoardEvent): void {
    const board = this.#boardOf(player)
    if (event.type === 'locked') board.clearedRow = event.rows[0] ?? board.clearedRow
    board.well.react(event, contestantOf(this.state, player).board, this.now)
  }

  #meterTop(player: number): Point {
    const rows = rowsIn(contestantOf(this.state, player).board.incoming)
    return this.#boardOf(player).well.pixels({ x: METER_X + 0.17, y: Math.max(HIDDEN_ROWS, ROWS - rows) + 0.5 })
  }

  /** An attack flies to the other player's meter, and lands as its garbage becomes ready to rise. */
  #sendAttack(target: number, rows: number): void {
    if (this.calm) return
    const sender = otherPlayer(target)
    const { well, clearedRow } = this.#boardOf(sender)
    const from = well.pixels({ x: COLUMNS / 2, y: clearedRow + 0.5 })
    const to = this.#meterTop(target)
    const arc = ARC_CELLS * this.#layout.cell
    for (let place = 0; place < TAIL_LENGTH; place++) {
      const size = Math.min(1, 0.45 + 0.1 * rows) * (1 - place / (TAIL_LENGTH + 1))
      const light = this.picture(`attack-${sender}`, DEPTH.mark + 1).setScale(size)
      this.#attacks.add(light, this.now + place * TAIL_GAP_MS, GARBAGE_DELAY_MS, (image, progress) => {
        const along = (progress + easeOut(progress)) / 2
        const lift = arc * Math.sin(along * Math.PI)
        image.setPosition(from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along - lift)
      })
    }
  }

  #celebrate(player: number): void {
    const { well } = this.#boardOf(player)
    for (let x = 1; x < COLUMNS; x += 2)
      for (const y of [4, 10]) this.burst(`spark-${player}`, well.pixels({ x, y: HIDDEN_ROWS + y }), 6, SPARKS)
  }
}
