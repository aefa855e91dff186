import { batch, computed, signal } from '@preact/signals'
import type { GameId } from '#shared/games'
import type { DialogState, ScreenState, SettingsPage } from './screen-state'

/** A change of screen that is quicker than this needs no message. */
const SLOW_MS = 400

/** Settings has a button for each of these dialogs, on this page. */
const SETTINGS_PAGE_OF: Partial<Record<DialogState['name'], SettingsPage>> = {
  music: 'general',
  about: 'general',
  medals: 'games',
  pad: 'controls',
  export: 'data',
  import: 'data',
}

/** Holds what is on screen. Anything may read it, and only the navigator changes the screen or the dialog. */
export class Screens {
  readonly current = signal<ScreenState>({ name: 'loading' })
  readonly dialog = signal<DialogState | undefined>(undefined)
  /** The open dialog was opened from this page of Settings. */
  readonly settingsBehind = signal<SettingsPage | undefined>(undefined)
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
      this.showDialog(undefined)
    })
  }

  showDialog(next: DialogState | undefined): void {
    const isFromSettings = this.dialog.peek()?.name === 'settings' || this.settingsBehind.peek() !== undefined
    batch(() => {
      this.settingsBehind.value = next && isFromSettings ? SETTINGS_PAGE_OF[next.name] : undefined
      this.dialog.value = next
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
