import { batch, computed, signal } from '@preact/signals'
import type { GameId } from '#shared/games'
import type { DialogState, ScreenState } from './screen-state'

/** A change of screen that is quicker than this needs no message. */
const SLOW_MS = 400

/** Holds what is on screen. Anything may read it, and only the navigator changes the screen or the dialog. */
export class Screens {
  readonly current = signal<ScreenState>({ name: 'loading' })
  readonly dialog = signal<DialogState | undefined>(undefined)
  /** Home and the dialogs start on the game that was last on screen. */
  readonly lastGame = signal<GameId | undefined>(undefined)
  /** Records opens as it was left: on everybody's results, or on the active profile's. */
  readonly showsEveryone = signal(false)
  /** This is set while a change of screen is taking its time. */
  readonly waiting = signal(false)
  readonly game = computed(() => (this.current.value.name === 'game' ? this.current.value : undefined))
  /** A replay's screen has one player, and a comparison has one for each pane. */
  readonly replayPlayers = computed(() => {
    const screen = this.current.value
    if (screen.name === 'comparison') return screen.panes.map(({ replayPlayer }) => replayPlayer)
    return screen.name === 'replay' ? [screen.replayPlayer] : []
  })
  /** This returns to the previous screen. It is undefined where Back leads to Home. */
  readonly back = computed(() => {
    const screen = this.current.value
    return 'back' in screen ? screen.back : this.game.value?.exercise?.back
  })
  readonly inPlay = computed(() => ['playing', 'countdown'].includes(this.game.value?.liveRun.phase.value ?? ''))
  #latestTransition?: object

  show(next: ScreenState): void {
    batch(() => {
      if ('game' in next) this.lastGame.value = next.game
      this.current.value = next
      this.dialog.value = undefined
    })
  }

  /** Runs the loading for a change of screen. `isWanted` turns false once a later change has begun. */
  async transition<T>(work: (isWanted: () => boolean) => Promise<T>): Promise<T> {
    const own = (this.#latestTransition = {})
    const isWanted = (): boolean => this.#latestTransition === own
    const timer = setTimeout(() => isWanted() && (this.waiting.value = true), SLOW_MS)
    try {
      return await work(isWanted)
    } finally {
      clearTimeout(timer)
      if (isWanted()) this.cancelTransition()
    }
  }

  cancelTransition(): void {
    this.#latestTransition = undefined
    this.waiting.value = false
  }
}
