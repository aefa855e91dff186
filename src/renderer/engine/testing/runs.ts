import type { RunHeader } from '#shared/stored/run'
import type { Rules } from '../rules/rules'
import { Run } from '../session/run'

export function newRun<Setup, State, Event>(
  rules: Rules<Setup, State, Event>,
  setup: Setup,
  seed = 'test',
): Run<State, Event> {
  const header: RunHeader = {
    id: 'run',
    game: 'game',
    mode: 'mode',
    rules: rules.version,
    seed,
    seedChosen: false,
    setup,
  }
  return new Run<State, Event>(rules, header)
}
