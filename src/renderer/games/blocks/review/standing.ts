import type { Report } from '#engine/review/judge'
import { stackHeight, VISIBLE_ROWS } from '../rules/well'
import { holesIn } from './placement-facts'
import { soloOf } from './player'
import type { Position } from './position'
import type { BlocksRecording, Turn } from './turns'

/** The finesse curve is the share of this many last pieces that took no extra press. */
const RECENT_TURNS = 8
/** A stack this high is as good as an empty well. */
const WORKING_ROWS = 4
/** Only a top-out brings the curve below this value. */
const ALIVE = 0.04

/** Returns the share of the well that is left to play in. Each row with a hole takes a little more off. */
function roomIn({ well, incomingRows }: Position): number {
  const spoiltRows = new Set(holesIn(well).map(({ y }) => y)).size
  const free = 1 - Math.max(0, stackHeight(well) + incomingRows - WORKING_ROWS) / (VISIBLE_ROWS + 2 - WORKING_ROWS)
  return Math.max(ALIVE, free * (1 - spoiltRows / (2 * VISIBLE_ROWS)))
}

/** Draws the curve of any run but a puzzle, whose curve comes from its searches. */
export function reportStanding(recording: BlocksRecording, turns: readonly Turn[], report: Report): void {
  const isFinesse = soloOf(recording.ended.state)?.mode.refusesFaults
  for (const [index, { position, from, time, failure, wasDeadEnd }] of turns.entries()) {
    if (isFinesse) {
      const recent = turns.slice(Math.max(0, index - RECENT_TURNS), index)
      report.standing(from.time, 1 - recent.filter(({ clear }) => !clear).length / RECENT_TURNS)
    } else report.standing(from.time, position.ruleSet.randomiser === 'none' ? Number(!wasDeadEnd) : roomIn(position))
    if (failure) report.standing(time, 0)
  }
}
