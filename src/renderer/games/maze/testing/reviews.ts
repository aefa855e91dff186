import type { Judge } from '#engine/review/judge'
import type { Review } from '#engine/review/review'
import { DIRECTIONS } from '#engine/rules/grid'
import type { Run } from '#engine/session/run'
import { reviewOf } from '#engine/testing/review'
import { newRun } from '#engine/testing/runs'
import { presenter } from '../review'
import type { Detail } from '../review/detail'
import { judge } from '../review/judge'
import { rules } from '../rules'

const STEP_MS = 200
const ACTIONS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(DIRECTIONS.map((direction) => [direction.charAt(0), direction])),
  z: 'undo',
  y: 'redo',
  x: 'restart',
}

/** The review's own functions take a judge of any game. */
export const mazeJudge = judge as Judge<unknown, unknown, Detail>

/** Makes the inputs of a script such as `3r 2d z`, in which `z` is undo, `y` is redo and `x` is restart. */
export function press(run: Run, script: string): Run {
  for (const [, count, letter] of script.matchAll(/(\d*)(\w)/g)) {
    for (let made = 0; made < Number(count || 1); made++)
      if (!run.input(run.time + STEP_MS, ACTIONS[letter!]!)) throw new Error(`Input ${run.log.length} is not possible`)
  }
  return run
}

export const walked = (rows: readonly string[], script: string, dark = false): Run =>
  press(newRun(rules, { rows, dark }) as Run, script)

export const reviewed = (run: Run, player?: number): Review<Detail> => reviewOf(mazeJudge, run, player)

/** Returns each mistake of a run as its kind and its sentence. */
export const mistakesOf = (run: Run): string[] =>
  reviewed(run).mistakes.map((mistake) => `${mistake.kind}: ${presenter.describe(mistake)}`)
