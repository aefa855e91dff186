import { signal } from '@preact/signals'
import { actionOf } from '#engine/input/actions'
import { rumblePads } from '#engine/input/connected-pads'
import type { Outcome } from '#engine/rules/rules'
import { LiveRun } from '#engine/runtime/live-run'
import { lead } from '#engine/storage/records'
import { FIRST_PLAYER } from '#shared/stored/input'
import type { Result } from '#shared/stored/results'
import { gameOf } from '../../games'
import type { App } from './create-app'
import { modeOf, tableOf } from './modes'
import { keyOf } from './run-keys'
import type { Ending, GameScreenState } from './screen-state'

type Parts = Pick<App, 'profile' | 'deviceSettings' | 'input' | 'bindings' | 'progress' | 'runs' | 'hostOf'>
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
  const { game, run } = loaded
  const key = keyOf(run.header)
  const ending = signal(ended)
  const continuedAt = run.log.length > 0 || run.time > 0 ? run.time : -Infinity
  function setAsideIfFailedEarly(): void {
    if (run.time - continuedAt < EARLY_FAILURE_MS) app.runs.setAside(game, key)
  }
  try {
    const liveRun = new LiveRun({
      ...loaded,
      actions: gameOf(game).actions,
      host: app.hostOf(game),
      volumes: app.deviceSettings.values,
      best: app.progress.bestFor(loaded, run.header)?.values,
      speed: () => preferences.values.peek().gameSpeed / 100,
      held: (player) =>
        Array.from(player === FIRST_PLAYER ? app.input.heldButtons : [], (button) => [
          button,
          actionOf(app.bindings.actionsOf(game), button),
        ]),
      rumble: (strength) =>
        app.input.device.peek() === 'pad' && app.deviceSettings.values.peek().rumble && rumblePads(strength),
      save: (saved) => savedRuns.save(key, saved),
      onEnd(outcome) {
        ending.value = recordResult(app, loaded, outcome, ending.peek())
        savedRuns.remove(key)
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

/** A puzzle can be won, undone and won again. That is a new result only if it ranks differently from `earlier`. */
function recordResult(app: Parts, loaded: LoadedRun, outcome: Outcome, earlier: Ending | undefined): Ending {
  const { run, replays } = loaded
  const { header, log, values } = run
  const result: Result = {
    id: `${header.id}-${log.length}`,
    ...tableOf(loaded, header),
    set: header.given ? 'given' : header.level?.set,
    level: header.level?.number,
    day: header.day,
    outcome,
    values,
    assists: [...run.assists],
    endedAt: Date.now(),
  }
  if (earlier && lead(result, earlier.result, modeOf(loaded).ranking) === 0) return earlier
  const previousBest = app.progress.bestFor(loaded, header)
  app.profile.records.add([result])
  replays.keep(result, run)
  return { result, previousBest }
}
