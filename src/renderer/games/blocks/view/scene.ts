import type { Numbers } from '#engine/mode'
import { range } from '#engine/rules/numbers'
import type { Phase } from '#engine/session/session'
import type { SceneContext } from '#engine/stage/scene'
import { previewCount } from '../rules/board'
import { asMatch, hasRounds } from '../rules/computer-match-state'
import type { Handling } from '../rules/handling'
import type { Piece } from '../rules/pieces'
import { lessonIn, type GameEvent, type State } from '../rules/state'
import { COLUMNS, HIDDEN_ROWS } from '../rules/well'
import { cellStyleOf, appearanceOf } from './appearance'
import { WELL, type Layout } from './layout'
import { GREYED, SKIN_NAMES, tileName, type SkinName } from './tiles'
import type { Trays } from './trays'
import type { WellPicture } from './well/picture'
import { WellsScene } from './wells-scene'

/** The scene draws these as well as the state. */
interface SceneExtras {
  readonly hint: () => Piece | undefined
  readonly handling: () => Handling
  readonly preferences: () => Numbers
}

export class BlocksScene extends WellsScene<State, GameEvent> {
  readonly #layout: Layout
  readonly #extras: SceneExtras
  /** This follows the art and not the preference, since a newly chosen skin takes a moment to load. */
  readonly #skin: SkinName
  #well!: WellPicture
  #opponent?: WellPicture
  #trays!: Trays

  constructor(context: SceneContext<State>, layout: Layout, extras: SceneExtras) {
    super(context, layout)
    this.#layout = layout
    this.#extras = extras
    this.#skin = SKIN_NAMES.find((skin) => context.textures.names.includes(tileName(skin, GREYED))) ?? 'classic'
  }

  create(): void {
    const { opponent, hold, next } = this.#layout
    const appearance = appearanceOf(this.state.ruleSet)
    this.#well = this.buildWell(WELL, { frame: `well-${appearance}`, isOutlined: appearance === 'master' })
    if (this.state.opponent) this.#opponent = this.buildWell(opponent, { scale: opponent.scale })
    this.#trays = this.buildTrays(hold, next)
  }

  react(event: GameEvent): void {
    const { state, now } = this
    const { effects, spring } = this.#well
    switch (event.type) {
      case 'opponent':
        return this.#opponent?.react(event.event, state.opponent!, now)
      case 'well-emptied':
        return effects.sweep('cyan', now)
      case 'graded':
        return this.#celebrate('gold')
      case 'task-done':
      case 'won':
        return this.#celebrate('green')
      case 'task-failed':
      case 'faulted':
        return spring.knock('x', 0.2, now)
      case 'rewound':
      case 'garbage-queued':
      case 'split':
        return
      default:
        this.#well.react(event, state, now)
    }
  }

  protected draw(phase: Phase): boolean {
    const { state, now } = this
    const [handling, preferences] = [this.#extras.handling(), this.#extras.preferences()]
    const style = cellStyleOf(state, this.#skin)
    // A pause hides the stack, so that it gives no time to think.
    const stack = phase !== 'paused'
    const show = { style, stack, piece: phase !== 'ready' && !state.won, grid: handling.grid === 1 }
    this.#trays.draw(state, { style, pieces: stack, previews: previewCount({ ruleSet: state.ruleSet, handling }) })
    const target = lessonIn(state)?.target ?? this.#extras.hint()
    const [player, computer] = hasRounds(state) ? asMatch(state).contestants : []
    const warnsOfTopOut = preferences.topOutWarning === 1
    const isMoving = this.#well.draw(state, now, { ...show, target, warnsOfTopOut, contestant: player })
    if (!this.#opponent) return isMoving
    return (
      this.#opponent.draw(state.opponent!, now, { ...show, warnsOfTopOut: false, contestant: computer }) || isMoving
    )
  }

  #celebrate(tint: 'gold' | 'green'): void {
    const { effects } = this.#well
    effects.sweep(tint, this.now)
    for (const step of range(1, 4))
      for (const x of [0, COLUMNS]) effects.sparkle({ x, y: HIDDEN_ROWS + 4 * step }, 3, 'spark-gold')
  }
}
