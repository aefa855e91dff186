import type { Run } from '../session/run'
import type { Judge, PlayOnResult, Trial, TrialRun } from './judge'
import { isHumanPace, measure } from './proof'
import { runPointOf, type Recording, type RunPoint } from './recording'
import type { MeasuredLine, Rescue } from './review'

/** A real-time run counts as saved once it has gone on for this long after its end. */
export const SAFE_MS = 10_000
/** The search steps back by these numbers of turns, and then narrows down on the last that could be saved. */
const STEPS_BACK = [1, 2, 3, 5, 8, 12, 18, 28, 45, 80, 160, 400, Infinity]
/** A real-time rescue starts at least this far before its last chance, since only an expert could act on that at once. */
const RUN_UP = { turns: 4, ms: 3000 }

export function hasWon(run: Pick<Run, 'outcome' | 'winner' | 'playerCount'>, player: number): boolean {
  // Players who cooperate share the outcome, and have no winner of their own.
  return run.outcome !== undefined && (run.winner === undefined ? run.outcome === 'won' : run.winner === player)
}

export type RescueRun = TrialRun & Pick<Run, 'realTime' | 'winner' | 'playerCount'>

/** This trial scores 1 for a win, or for a real-time run that is still going at `safeAt`. */
export function rescueTrial(run: RescueRun, safeAt: number, player: number): Trial {
  const isSafe = (): boolean => run.realTime && run.time >= safeAt
  return {
    isOver: isSafe,
    result: () => ({ score: Number(run.outcome ? hasWon(run, player) : isSafe()), won: Number(hasWon(run, player)) }),
  }
}

/** Returns whether a run was lost. A puzzle that is unfinished is lost if it has been proved that it cannot be won. */
export function isLost(judge: Judge, recording: Recording): boolean {
  const { ended, player } = recording
  if (ended.outcome) return !hasWon(ended, player)
  return !ended.realTime && judge.playOn(recording.runAt(runPointOf(ended)), Infinity, recording) === 'impossible'
}

function tryRescue(judge: Judge, recording: Recording, from: RunPoint): Rescue | Exclude<PlayOnResult, 'done'> {
  const { player, log, time } = recording
  const run = recording.runAt(from)
  const snapshot = run.snapshot()
  const result = judge.playOn(run, time + SAFE_MS, recording)
  if (result !== 'done') return result
  const [played, better] = [log, run.log].map((inputs, isBetter) => {
    const again = recording.runAt(from)
    const trial = rescueTrial(again, time + SAFE_MS, player)
    return measure(again, trial, inputs.slice(from.inputs), isBetter ? run.time : time)
  })
  if (!played || !better?.result.score || !isHumanPace(better.inputs, player)) return 'gave-up'
  return { type: 'rescue', time: from.time, from, snapshot, played, better, isLastChance: false }
}

/** Starts a rescue some turns earlier. Both of its lines reach the last chance by the inputs that were really played. */
function withRunUp(rescue: Rescue, recording: Recording, earlierTurns: readonly RunPoint[]): Rescue {
  const isFarEnough = ({ time }: RunPoint, index: number): boolean =>
    earlierTurns.length - index >= RUN_UP.turns && rescue.time - time >= RUN_UP.ms
  const from = earlierTurns.findLast(isFarEnough) ?? earlierTurns[0]
  if (!from) return rescue
  const runUp = recording.log.slice(from.inputs, rescue.from.inputs)
  const extend = (line: MeasuredLine): MeasuredLine => ({ ...line, inputs: [...runUp, ...line.inputs] })
  const snapshot = recording.runAt(from).snapshot()
  return { ...rescue, from, snapshot, played: extend(rescue.played), better: extend(rescue.better) }
}

/** Finds the last of the turns from which the judge can save a lost run. `onProgress` hears a share from 0 to 1. */
export function findRescue(
  judge: Judge,
  recording: Recording,
  turns: readonly RunPoint[],
  onProgress: (share: number) => void,
): Rescue | undefined {
  let rescue: Rescue | undefined
  // These are the indices of the latest turn that has been saved, and of the earliest that has not.
  let saved = -1
  let failed = turns.length
  let attempts = 0
  let isFailureProved = !recording.ended.realTime
  function attempt(index: number): void {
    const result = tryRescue(judge, recording, turns[index]!)
    if (typeof result === 'string') [failed, isFailureProved] = [index, result === 'impossible']
    else [saved, rescue] = [index, result]
    // The number of attempts is not known ahead, so each covers a fifth of the progress that is left.
    onProgress(1 - 0.8 ** ++attempts)
  }
  for (const back of STEPS_BACK) if (!rescue && failed > 0) attempt(Math.max(0, turns.length - back))
  while (rescue && failed - saved > 1) attempt((saved + failed) >> 1)
  if (rescue && recording.ended.realTime) rescue = withRunUp(rescue, recording, turns.slice(0, saved))
  return rescue && { ...rescue, isLastChance: isFailureProved }
}
