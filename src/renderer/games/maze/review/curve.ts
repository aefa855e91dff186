import type { Report } from '#engine/review/judge'
import { lanternGuide, lossOf } from './mistakes/guide'
import type { Trace } from './trace'

/** The curve is this high at the position farthest from the lantern. Only a lost position is at 0. */
const FLOOR = 0.1
/** Against the clock, the curve looks back over this many moves. */
const RECENT_MOVES = 24

/** Reports how near the lantern the fox was. */
export function reportNearness({ positions, toFinish }: Trace, report: Pick<Report, 'standing'>): void {
  const distances = positions.map(({ node }) => toFinish(node))
  const farthest = distances.reduce((max, distance) => (distance < Infinity ? Math.max(max, distance) : max), 1)
  for (const [index, { time }] of positions.entries())
    report.standing(time, Math.max(0, 1 - ((1 - FLOOR) * distances[index]!) / farthest))
}

/** Reports the share of the recent moves that was not wasted. */
export function reportAccuracy(traces: readonly Trace[], report: Pick<Report, 'standing'>): void {
  const recent: number[] = []
  report.standing(0, 1)
  for (const trace of traces) {
    for (const move of trace.keptMoves()) {
      if (recent.push(lossOf(lanternGuide(trace), move)) > RECENT_MOVES) recent.shift()
      report.standing(move.time, 1 - recent.filter((loss) => loss !== 0).length / RECENT_MOVES)
    }
  }
}
