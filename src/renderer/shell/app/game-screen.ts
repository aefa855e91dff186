import { signal } from '@preact/signals'
import { actionOf } from '#engine/input/actions'
import { rumblePads } from '#engine/input/connected-pads'
import { lead } from '#engine/ranking'
import type { Outcome } from '#engine/rules/rules'
import { LiveRun } from '#engine/runtime/live-run'
import { keyOf } from '#engine/storage/run-keys'
import { FIRST_PLAYER } from '#shared/stored/input'
import type { Result } from '#shared/stored/results'
import { isUntouched } from '#shared/stored/run'
import { gameOf } from '../../games'
import type { App } from './create-app'
import { modeOf, tableOf } from './modes'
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
  const ending = signal(ended)
  // Letting go of the keys that were down at a kill is not play.
  run.releaseAll()
  const opened = { inputs: run.log.length, time: run.time }
  const continuedAt = isUntouched(run) ? -Infinity : run.time
  function setAsideIfFailedEarly(): void {
    if (run.time - continuedAt < EARLY_FAILURE_MS) app.runs.setAside(game, keyOf(run.header))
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
      save(saved) {
        // A run that has only been looked at must not become the one to continue.
        if (saved.log.length > opened.inputs || saved.time > opened.time) savedRuns.save(saved)
      },
      onEnd(outcome) {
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

/** A puzzle can be won, undone and won again. That is a new result only if it ranks differently from `earlier`. */
function recordResult(app: Parts, loaded: LoadedRun, outcome: Outcome, earlier: Ending | undefined): Ending {
  const { run, replays } = loaded
  const { header, values } = run
  const result: Result = {
    // Two devices may each finish a copy of one run, with as many inputs.
    id: `${header.id}-${run.log.length}${run.checksum()}`,
    ...tableOf(loaded, header),
    set: header.given ? 'given' : header.level?.set,
    level: header.level?.number,
    day: header.day,
    outcome,
    // A value that could not be stored must not cost the whole result.
    values: Object.fromEntries(Object.entries(values).filter(([, value]) => Number.isFinite(value))),
    assists: [...run.assists],
    endedAt: Date.now(),
    order: app.profile.records.nextOrder,
  }
  if (earlier && lead(result, earlier.result, modeOf(loaded).ranking) === 0) return earlier
  const previousBest = app.progress.bestFor(loaded, header)
  app.profile.records.add([result])
  replays.keep(result, run)
  return { result, previousBest }
}
