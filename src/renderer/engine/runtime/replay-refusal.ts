import type { Refusal } from '#shared/messages/en'
import type { ReplayProblem } from '#shared/stored/replay'
import { formatClock } from '../locale'
import type { ReplayFault } from './parse-replay'

const REFUSALS: Readonly<Record<ReplayProblem, Refusal>> = {
  newer: ({ files }) => files.problems.newer,
  damaged: ({ replays }) => replays.damaged,
  'too-large': ({ replays }) => replays.tooLarge,
  'too-many-inputs': ({ replays }) => replays.tooManyInputs,
  'bad-level': ({ replays }) => replays.badLevel,
  'bad-setup': ({ replays }) => replays.badSetup,
}

/** Puts what is wrong with a replay into words for the player. */
export const refusalOf = (fault: ReplayFault): Refusal =>
  fault.problem === 'desync' ? ({ replays }) => replays.drift(formatClock(fault.time)) : REFUSALS[fault.problem]
