import type { SavedRun } from '#shared/stored/run'
import { clamp } from '../rules/numbers'
import type { Rules } from '../rules/rules'
import type { Timeline } from '../runtime/replay-player'
import { Run } from '../session/run'
import type { Line } from './review'

/** An excerpt stands still for this long, so that the eye can find its place. */
const LEAD_IN_MS = 800
/** A puzzle's steps are played at one pace within these bounds, so that the shorter line is seen to end first. */
const STEP_MS = [45, 240] as const
/** The pace is chosen so that the longest line takes about this long. */
const PUZZLE_MS = 10_000
const NUDGE_MS = 100

/** One input may be a walk of many steps. */
const stepsIn = ({ args }: Line['inputs'][number]): number => Math.max(1, args.length)

function puzzlePositions({ inputs }: Line, pace: number): number[] {
  let position = LEAD_IN_MS
  return inputs.map((input) => {
    const start = position
    position += pace * stepsIn(input)
    return start
  })
}

/** Returns a timeline for each of the lines that lead on from one start. All have one length, and so keep in step. */
export function excerptTimelines(rules: Rules, start: SavedRun, lines: readonly Line[]): Timeline[] {
  const { realTime } = Run.restore(rules, start)
  const mostSteps = Math.max(1, ...lines.map(({ inputs }) => inputs.reduce((sum, input) => sum + stepsIn(input), 0)))
  const pace = Math.round(clamp(PUZZLE_MS / mostSteps, ...STEP_MS))
  const offset = LEAD_IN_MS - start.time
  const length = realTime ? offset + Math.max(...lines.map(({ until }) => until)) : LEAD_IN_MS + pace * mostSteps

  return lines.map((line) => {
    const positions = realTime ? line.inputs.map(({ time }) => time + offset) : puzzlePositions(line, pace)
    function advance(run: Run, position: number): void {
      for (let next = run.log.length - start.log.length; (positions[next] ?? Infinity) <= position; next++)
        run.apply(line.inputs[next]!)
      run.advanceTo(Math.min(position - offset, line.until))
    }
    return {
      length,
      advance,
      step: (position, way) => clamp(position + way * (realTime ? NUDGE_MS : pace), 0, length),
      runAt(position) {
        const run = Run.restore(rules, start)
        advance(run, position)
        return run
      },
    }
  })
}
