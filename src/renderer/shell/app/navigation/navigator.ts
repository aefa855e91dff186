import { localised } from '#engine/locale'
import type { Numbers } from '#engine/mode'
import type { Run } from '#engine/session/run'
import type { Profile } from '#engine/storage/profile'
import { keyOf, RACE_SLOT } from '#engine/storage/run-keys'
import { detailsOf, reasonOf } from '#shared/errors'
import { GAMES, type GameId } from '#shared/games'
import type { Refusal } from '#shared/messages/en'
import type { Players } from '#shared/stored/players'
import { isUntouched } from '#shared/stored/run'
import type { App } from '../create-app'
import { levelsRefOf, newestRules, withImplied, type LevelsRef } from '../runs/modes'
import { repeatRun, type RunRequest } from '../runs/runs'
import { reportTooSmall } from '../two-players/open-for-two'
import type { DialogState, Ending, GameScreenState, PlainDialog, ScreenState } from './screen-state'

interface ShowOptions extends Pick<GameScreenState, 'attempt' | 'exercise'> {
  /** A finished run that is shown again keeps this result. */
  readonly ending?: Ending
  /** The player has come to the run from playing the one before it. */
  readonly followsPlay?: boolean
  /** A new run is in play from its first frame, with no start screen. */
  readonly starts?: boolean
}

/** A loader resolves with a function that builds the screen, which is called once the last screen has stopped. */
export type ScreenLoader = (isWanted: () => boolean) => Promise<(() => ScreenState) | { readonly refusal: Refusal }>

/** Makes every change of screen or dialog. It uses most of the app's other parts, and so is given all of them. */
export class AppNavigator {
  readonly #app: App
  /** This screen has been stopped, and stays in sight only until the next one has loaded. */
  #stopped?: ScreenState

  constructor(app: App) {
    this.#app = app
  }

  // Runs

  /** Opens the unfinished run that answers a request, or else a new one. */
  openRun(request: RunRequest): Promise<void> {
    return this.showRun(request.game, () => this.#app.runs.find(request))
  }

  /** Goes on from a level that has been won to another, which is then the one to continue. */
  openNextLevel({ game, mode, run }: GameScreenState, level: number): Promise<void> {
    const find = (): Promise<Run> => this.#app.runs.find({ ...levelsRefOf({ game, mode }, run.header), level })
    return this.showRun(game, find, { followsPlay: true })
  }

  continueRun(game: GameId, key: string): Promise<void> {
    const { runs } = this.#app
    return this.showRun(game, async () => (await runs.restore(game, key)) ?? runs.find({ game }))
  }

  /** A run that is on screen is left first, or it would be saved again. */
  discardRun(key: string): void {
    const { screens, profile } = this.#app
    const [shown, dialog] = [screens.game.peek(), screens.dialog.peek()]
    if (shown && keyOf(shown.run.header) === key) {
      this.goHome()
      if (dialog) this.openDialog(dialog)
    }
    profile.savedRuns.remove(key)
  }

  /** Restarts the run. A level, a puzzle or a chosen seed stays the same, and any other run gets a new seed. */
  restartRun(): Promise<void> {
    return this.replaceRun((old) => this.#runAfter(old))
  }

  /** Restarts and skips the start screen, so that one press leads from a result to play. */
  playAgain(): Promise<void> {
    return this.replaceRun((old) => this.#runAfter(old), { starts: true })
  }

  /** Plays again with the run's own options, whatever has been chosen for its mode since it began. */
  retryRun(): Promise<void> {
    const optionsOf = (old: GameScreenState): Numbers | undefined => {
      const { rules, options } = old.run.header
      return rules === newestRules(old) ? withImplied(old, rules, options) : undefined
    }
    return this.replaceRun((old) => this.#runAfter(old, optionsOf(old)), { starts: true })
  }

  /** Replaces a generated puzzle by a fresh one, from the mode's options. */
  newPuzzle(): Promise<void> {
    return this.replaceRun(({ game, mode }) => this.#app.runs.create({ game, mode }))
  }

  /** Shows a run that has been on screen before, with its result if it has one. */
  reopen({ game, run, ending, exercise }: GameScreenState): Promise<void> {
    return exercise ? exercise.retry() : this.showRun(game, () => run, { ending: ending.peek() })
  }

  // Dialogs

  openDialog(dialog: PlainDialog | DialogState): void {
    const { screens } = this.#app
    const state = typeof dialog === 'string' ? { name: dialog } : dialog
    this.interrupt()
    if (state.name === 'modes') screens.lastGame.value = state.game
    screens.showDialog(state)
  }

  /** Closes the dialog in front. One that was opened from Settings goes back there. */
  closeDialog(): void {
    const { screens } = this.#app
    const page = screens.settingsBehind.peek()
    screens.showDialog(page && { name: 'settings', page })
  }

  closeAllDialogs(): void {
    this.#app.screens.showDialog(undefined)
  }

  async pickLevel(levelsRef: LevelsRef): Promise<void> {
    try {
      const levels = await this.#app.runs.levelsOf(levelsRef)
      if (levels) this.openDialog({ name: 'levels', ...levelsRef, levels })
    } catch (error) {
      this.fail(levelsRef.game, error)
    }
  }

  // Leaving

  /** Pauses what is moving and saves, because the player's attention has gone elsewhere. A puzzle needs no pause. */
  interrupt(): void {
    const { screens, input, retry } = this.#app
    // The held buttons' releases may never arrive. A button that is still down returns with its next auto-repeat.
    input.held.clear()
    retry.cancel()
    retry.dropDeferred()
    for (const player of screens.replayPlayers.peek()) player.setPlaying(false)
    const liveRun = screens.game.peek()?.liveRun
    if (liveRun?.run.realTime) liveRun.pause()
    liveRun?.releaseButtons()
    liveRun?.flush()
  }

  /** Takes one step toward Home: out of a dialog, into a pause, or out of the screen. */
  goBack(): void {
    const { dialog, inPlay, game, back } = this.#app.screens
    if (dialog.peek()) this.closeDialog()
    else if (inPlay.peek()) game.peek()?.liveRun.pause()
    else if (back.peek()) back.peek()?.()
    else this.goHome()
  }

  goHome(): void {
    const { screens } = this.#app
    screens.cancelTransition()
    this.#stopScreen()
    this.#show({ name: 'home' })
  }

  /** Leaves a game whose own code has thrown, and says so. */
  fail(game: GameId, error: unknown): void {
    this.#app.platform.log(detailsOf(error))
    this.goHome()
    this.#app.notices.notify('error', 'game failed', ({ notices }) =>
      notices.gameFailed(localised(GAMES[game].title), reasonOf(error)),
    )
  }

  // These are the steps from which every change of screen is made.

  /** Leaves the screen for the run that `find` gives. */
  showRun(
    game: GameId,
    find: () => Run | Promise<Run>,
    { ending, followsPlay = false, starts = false, ...review }: ShowOptions = {},
  ): Promise<void> {
    const { screens, loader, runs, profiles } = this.#app
    return screens.transition(async (isWanted) => {
      try {
        loader.prefetch()
        await Promise.all([loader.gameModule(game), profiles.finishLoading()])
        if (!isWanted()) return
        this.#stopScreen()
        const run = await find()
        const { mode, level, slot, players } = run.header
        if (players && this.#app.system.isPhone.peek()) {
          this.goHome()
          return reportTooSmall(this.#app)
        }
        const [loaded, playerProfiles] = await Promise.all([loader.game(game, run.state), this.#profilesOf(players)])
        const racedReplay = slot === RACE_SLOT ? await loaded.replays.racedIn({ game, mode }, isWanted) : undefined
        const found = level && (await runs.levelsOf(levelsRefOf({ game, mode }, run.header)))
        // A friend's replay may be of a collection that is not here, or that has changed.
        const levels = found && level.number <= found.count ? found : undefined
        if (!isWanted()) return
        const onError = (error: unknown): void => this.fail(game, error)
        const loadedRun = { ...loaded, ...review, game, mode, players, playerProfiles, run, levels, racedReplay }
        if (players) this.#app.seats.adopt(players)
        const screen = loaded.createScreen(this.#app, loadedRun, ending, onError)
        if (starts) screen.liveRun.session.start(performance.now())
        screens.show(screen)
        if (!levels?.isTrial) runs.saveOpened(run, followsPlay)
      } catch (error) {
        if (isWanted()) this.fail(game, error)
      }
    })
  }

  /** Replaces the run on screen by a new one, or by any unfinished run that is saved under the new one's key. */
  async replaceRun(make: (old: GameScreenState) => Run | Promise<Run>, shown: ShowOptions = {}): Promise<void> {
    const { screens, profile, runs, notices } = this.#app
    const old = screens.game.peek()
    if (!old) return
    if (old.exercise) return old.exercise.retry()
    const followsPlay = !isUntouched(old.run) || (profile.savedRuns.summaryOf(keyOf(old.run.header))?.order ?? 0) > 0
    const replace = async (): Promise<Run> => {
      profile.savedRuns.finish(old.run.header, old.ending.peek()?.result)
      const fresh = await make(old)
      const unfinished = await runs.restore(old.game, keyOf(fresh.header))
      if (!unfinished || unfinished.log.length === 0) return fresh
      notices.notify('news', 'run', (messages) => messages.notices.runContinued)
      return unfinished
    }
    await this.showRun(old.game, replace, { ...shown, followsPlay })
  }

  /** Shows a replay or a review once it has loaded. If it cannot be shown, this resolves with the reason. */
  showScreen(load: ScreenLoader): Promise<Refusal | undefined> {
    const { screens, profiles } = this.#app
    return screens.transition(async (isWanted) => {
      await profiles.finishLoading()
      const loaded = await load(isWanted)
      if (!isWanted()) return undefined
      if ('refusal' in loaded) {
        this.leaveStoppedScreen()
        return loaded.refusal
      }
      this.#stopScreen()
      this.#show(loaded())
      return undefined
    })
  }

  /** Returns whether a screen has been stopped, and is only waiting for the next one to load. */
  hasStopped(screen: ScreenState): boolean {
    return screen === this.#stopped
  }

  /** Goes Home after a change of screen has failed, if the screen that it would have replaced no longer works. */
  leaveStoppedScreen(): void {
    const screen = this.#app.screens.current.peek()
    if (screen.name === 'loading' || (screen.name !== 'home' && this.hasStopped(screen))) this.goHome()
  }

  async #profilesOf(players: Players | undefined): Promise<(Profile | undefined)[]> {
    const { profile: active, profiles } = this.#app
    if (!players) return [active]
    return Promise.all(players.map(async ({ profile }) => (profile === undefined ? undefined : profiles.open(profile))))
  }

  #runAfter({ game, mode, players, run }: GameScreenState, options?: Numbers): Run | Promise<Run> {
    const { seedChosen, level, given } = run.header
    return seedChosen || level || given || !run.realTime
      ? repeatRun(run)
      : this.#app.runs.create({ game, mode, players, options })
  }

  /** A screen that draws no game takes down the scene of the one before it. */
  #show(next: ScreenState): void {
    const { screens } = this.#app
    const left = screens.current.peek()
    if ('stage' in left && !('stage' in next)) left.stage.show(undefined)
    screens.show(next)
  }

  /** Saves and stops what is on screen. */
  #stopScreen(): void {
    const { screens, retry } = this.#app
    const screen = (this.#stopped = screens.current.peek())
    retry.cancel()
    for (const player of screens.replayPlayers.peek()) player.close()
    if (screen.name === 'comparison') screen.panes[1]?.stage.show(undefined)
    if (screen.name === 'game') screen.liveRun.close()
  }
}
