import type { SavedRun } from '#shared/stored/run'
import type { Rules } from '../rules/rules'
import { Run } from '../session/run'

/** Restores a run for a try at a moment. Undo and the History slider then go back no further than that moment. */
export function restoreForAttempt(rules: Rules, saved: SavedRun): Run {
  // The saved inputs may go back as far as they like, so the limit is set only after they have been played.
  let start = 0
  const isAtStart = (state: unknown): boolean => rules.history?.(state)?.at === start
  const limited: Rules = {
    ...rules,
    apply(state, input, emit) {
      if (input.action === 'undo' && isAtStart(state)) return false
      const isTooEarly = input.action === 'seek' && input.args[0]! < start
      return rules.apply(state, isTooEarly ? { ...input, args: [start] } : input, emit)
    },
    can: (state, action) => (action === 'undo' && isAtStart(state) ? false : rules.can?.(state, action)),
    history(state) {
      const history = rules.history?.(state)
      return history && { ...history, start }
    },
  }
  const run = Run.restore(rules.history ? limited : rules, saved)
  start = rules.history?.(run.state)?.at ?? 0
  return run
}
