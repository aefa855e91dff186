import type { ReplayProbes } from '#engine/rules/probes'
import type { GameEvent, State } from '.'

export const probes: ReplayProbes<State, GameEvent> = {
  isNotable: (event) =>
    event.type === 'jumped' ||
    (event.type === 'stepped' && event.steps.some(({ push }) => push?.ontoGoal && !push.offGoal)),
}
