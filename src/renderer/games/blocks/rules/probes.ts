import type { RaceMeasure, ReplayProbes } from '#engine/rules/probes'
import { isDifficult } from './scoring'
import type { GameEvent, State } from './state'

const BY_SCORE: RaceMeasure = { by: 'score', best: 'highest' }
const BY_LINES: RaceMeasure = { by: 'lines', best: 'highest' }

export const probes: ReplayProbes<State, GameEvent> = {
  isNotable: (event) =>
    event.type === 'split' ||
    event.type === 'level-up' ||
    (event.type === 'locked' && isDifficult(event.clear.lines, event.clear.spin)),
  races: {
    marathon: BY_SCORE,
    zen: BY_LINES,
    sprint: BY_LINES,
    ultra: BY_SCORE,
    dig: { by: 'left', best: 'lowest' },
    versus: { by: 'attack', best: 'highest' },
    finesse: BY_LINES,
  },
}
