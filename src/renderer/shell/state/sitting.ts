import { signal } from '@preact/signals'
import { actionOf } from '#engine/input/actions'
import { LiveRun } from '#engine/runtime/live-run'
import { lead } from '#engine/storage/records'
import type { Outcome } from '#engine/rules/rules'
import type { Result } from '#shared/stored/results'
import { gameOf } from '../../games'
import { heldButtons } from '../input/held'
import { rumble } from '../input/rumble'
import { actionsOf } from './bindings'
import { hostOf } from './host'
import { records, savedRuns, settings } from './profile'
import { bestAt, modeOf, tableOf } from './progress'
import { giveUpOn } from './runs'
import type { Ending, GameScreenState } from './screen'
import { keyOf } from './slots'

type Seating = Omit<GameScreenState, 'play' | 'ending'>

/** A continued run that fails this soon would fail every time. */
const DOOMED_WITHIN_MS = 3000

/** Puts a run into play, joined to the player's saves and records. */
export function sit(seating: Seating, ended: Ending | undefined, onError: (error: unknown) => void): GameScreenState {
  const { game, run } = seating
  const key = keyOf(run.header)
  const ending = signal(ended)
  const continuedAt = run.log.length > 0 || run.time > 0 ? run.time : -Infinity
  function giveUpIfDoomed(): void {
    if (run.time - continuedAt < DOOMED_WITHIN_MS) giveUpOn(game, key)
  }
  try {
    const play = new LiveRun({
      ...seating,
      settings,
      actions: gameOf(game).actions,
      host: hostOf(game),
      best: bestAt(seating, tableOf(seating, run.header))?.values,
      rumble,
      held: () => [...heldButtons].map((button) => [button, actionOf(actionsOf(game), button)]),
      save: (saved) => savedRuns.save(key, saved),
      onEnd(outcome) {
        ending.value = finish(seating, outcome, ending.peek())
        savedRuns.remove(key)
      },
      onError(error) {
        onError(error)
        giveUpIfDoomed()
      },
    })
    return { ...seating, play, ending }
  } catch (error) {
    giveUpIfDoomed()
    throw error
  }
}

/** A puzzle can be won, undone and won again. That is a new result only if it ranks differently. */
function finish(seating: Seating, outcome: Outcome, earlier: Ending | undefined): Ending {
  const { game, mode, run, replays } = seating
  const { header, log, values } = run
  const result: Result = {
    id: `${header.id}-${log.length}`,
    game,
    mode,
    table: tableOf(seating, header),
    set: header.given ? 'given' : header.level?.set,
    level: header.level?.number,
    day: header.day,
    outcome,
    values,
    assists: [...run.assists],
    endedAt: Date.now(),
  }
  if (earlier && lead(result, earlier.result, modeOf(seating).ranking) === 0) return earlier
  const previousBest = bestAt(seating, result.table)
  records.add([result])
  replays.keepReplay(result, run)
  return { result, previousBest }
}
