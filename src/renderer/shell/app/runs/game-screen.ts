import { signal } from '@preact/signals'
import { connectedPads, rumblePads } from '#engine/input/connected-pads'
import { LiveRun } from '#engine/runtime/live-run'
import { keyOf } from '#engine/storage/run-keys'
import { isUntouched } from '#shared/stored/run'
import { gameOf } from '../../../games'
import { preferencesOf, routePress } from '../controls/player-buttons'
import type { App } from '../create-app'
import type { Ending, GameScreenState } from '../navigation/screen-state'
import { recordResult } from './record-result'

type Parts = Pick<
  App,
  'profile' | 'deviceSettings' | 'input' | 'bindings' | 'seats' | 'options' | 'progress' | 'runs' | 'hostOf'
>
type LoadedRun = Omit<GameScreenState, 'name' | 'liveRun' | 'ending'>

/** A continued run that fails this soon would fail every time. */
const EARLY_FAILURE_MS = 3000

/**
 * Puts a run into play, joined to the player's saves and records. `ended` is for a finished run that is shown again.
 */
export function createGameScreen(
  app: Parts,
  loaded: LoadedRun,
  ended: Ending | undefined,
  onError: (error: unknown) => void,
): GameScreenState {
  const { savedRuns, preferences } = app.profile
  const { game, run, players, attempt } = loaded
  const ending = signal(ended)
  // Keys may have been down when the app was killed. Releasing them must not count as playing the run.
  run.releaseAll()
  const opened = { inputs: run.log.length, time: run.time }
  const continuedAt = attempt || isUntouched(run) ? -Infinity : run.time
  function setAsideIfFailedEarly(): void {
    if (run.time - continuedAt < EARLY_FAILURE_MS) app.runs.setAside(game, keyOf(run.header))
  }
  /** Returns the pads that are in use by one player, or by any. */
  function padsOf(player: number | undefined): Gamepad[] {
    if (!players) return app.input.device.peek() === 'pad' ? connectedPads() : []
    return connectedPads().filter(({ index }) => {
      const owner = app.seats.playerWithPad(index)
      return owner !== undefined && owner === (player ?? owner)
    })
  }
  try {
    const liveRun = new LiveRun({
      ...loaded,
      actions: gameOf(game).actions,
      host: {
        ...app.hostOf(game),
        reachMilestone(name, value) {
          for (const profile of loaded.playerProfiles)
            if (profile) app.progress.reachMilestone(game, name, value, profile)
        },
      },
      volumes: app.deviceSettings.values,
      best: app.progress.bestFor(loaded, run.header)?.values,
      speed: () => preferences.values.peek().gameSpeed / 100,
      preferences: (player) => app.options.ofGame(game, preferencesOf(loaded, player)),
      playerName: (player) => app.seats.nameOf(players, player),
      held: (player) =>
        app.input.held.all.flatMap((press) => {
          const routed = routePress(app, loaded, press)
          return routed.player === player ? [[press.button, routed.action] as const] : []
        }),
      rumble: (strength, player) => app.deviceSettings.values.peek().rumble && rumblePads(padsOf(player), strength),
      save(saved) {
        if (loaded.levels?.isTrial) return
        // A run that has only been looked at must not become the one to continue.
        if (!attempt && (saved.log.length > opened.inputs || saved.time > opened.time)) savedRuns.save(saved)
      },
      onEnd(outcome) {
        if (attempt) return
        ending.value = recordResult(app, loaded, outcome, ending.peek())
        savedRuns.finish(run.header, ending.peek()?.result)
      },
      onError(error) {
        onError(error)
        setAsideIfFailedEarly()
      },
    })
    return { ...loaded, name: 'game', liveRun, ending }
  } catch (error) {
    setAsideIfFailedEarly()
    throw error
  }
}
