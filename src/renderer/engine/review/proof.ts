import type { Input } from '#shared/stored/input'
import { DesyncError } from '../runtime/replay-timeline'
import type { Run } from '../session/run'
import type { Trial } from './judge'
import { steps } from './recording'
import type { MeasuredLine } from './review'

/** A better line asks for no more presses than this in any second. */
const MAX_PRESSES_PER_SECOND = 10
/** A trial may go on for this long after its line's last input. */
const LONGEST_WAIT_MS = 60_000

/** Returns whether a person could make one player's inputs. A release (`-`) or an assist (`!`) is no press. */
export function isHumanPace(inputs: readonly Input[], player: number): boolean {
  const times = inputs.filter((input) => input.player === player && !/^[-!]/.test(input.action)).map(({ time }) => time)
  return times.every((time, index) => time - (times[index - MAX_PRESSES_PER_SECOND] ?? -Infinity) >= 1000)
}

/** Plays inputs through the ordinary rules until a trial is over, and returns as many as that took. */
export function measure(
  run: Run,
  trial: Trial,
  inputs: readonly Input[],
  until = (inputs.at(-1)?.time ?? run.time) + LONGEST_WAIT_MS,
): MeasuredLine | undefined {
  const start = run.log.length
  run.onEvent = (event) => trial.react?.(event)
  try {
    for (const _ of steps(run, inputs, until)) if (run.outcome || trial.isOver()) break
  } catch (error) {
    if (error instanceof DesyncError) return undefined
    throw error
  }
  return { inputs: run.log.slice(start), until: run.time, result: trial.result() }
}
