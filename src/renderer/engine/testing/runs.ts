import type { Input } from '#shared/stored/input'
import type { RunHeader } from '#shared/stored/run'
import type { Rules } from '../rules/rules'
import { Run } from '../session/run'

export function newRun<Setup, State, GameEvent>(
  rules: Rules<Setup, State, GameEvent>,
  setup: Setup,
  seed = 'test',
): Run<State, GameEvent> {
  const header: RunHeader = {
    id: 'run',
    game: 'game',
    mode: 'mode',
    rules: 1,
    seed,
    seedChosen: false,
    setup,
  }
  return new Run<State, GameEvent>(rules, header)
}

/** Returns an input of the first player's. */
export const inputAt = (time: number, action: string, ...args: number[]): Input => ({ time, player: 1, action, args })
