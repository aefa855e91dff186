import type { RunHighlight } from '#engine/review/judge'
import { exitsOf } from '../rules/moves'
import { isWon } from '../rules/search'
import type { Detail, HighlightKind } from './detail'
import { lanternGuide, lossOf } from './mistakes/guide'
import { withoutLoops } from './mistakes/loops'
import { earlierInInput, pointBefore } from './run-points'
import type { MazeRecording, Move, Trace } from './trace'

/** Fewer good moves than this are no achievement, unless they are the whole maze. */
const MIN_MOVES = 4
/** Only the end of a longer stretch is shown. */
const SHOWN_MOVES = 120
const RANKS: readonly HighlightKind[] = ['good-stretch', 'all-gems', 'shortest-way']

interface Stretch {
  readonly kind: HighlightKind
  readonly trace: Trace
  readonly moves: readonly Move[]
}

/** Returns the moves after the last of them that came back to an earlier node. */
function lastStraightPart(moves: readonly Move[]): readonly Move[] {
  const last = withoutLoops(moves).loops.at(-1)
  return moves.slice(last ? last.start + last.length : 0)
}

/** Returns each series of moves along a shortest way to the lantern, and the walk to the last gem if all were found. */
function stretchesOf(trace: Trace): Stretch[] {
  const { maze } = trace
  const kept = trace.keptMoves()
  const series: Move[][] = [[]]
  for (const move of kept) {
    if (lossOf(lanternGuide(trace), move) === 0) series.at(-1)!.push(move)
    else if (series.at(-1)!.length > 0) series.push([])
  }
  if (kept.length === maze.shortest && isWon(maze, kept.at(-1)!.to))
    return [{ kind: 'shortest-way', trace, moves: kept }]
  const gems = kept.flatMap(({ step }, index) => (step.gem ? [index + 1] : []))
  if (maze.gems > 0 && gems.length === maze.gems)
    return [{ kind: 'all-gems', trace, moves: lastStraightPart(kept.slice(gems.at(-2) ?? 0, gems.at(-1))) }]
  return series.filter(({ length }) => length >= MIN_MOVES).map((moves) => ({ kind: 'good-stretch', trace, moves }))
}

/** Returns the best thing that the player did, if there was anything. */
export function highlightOf(recording: MazeRecording, traces: readonly Trace[]): RunHighlight<Detail> | undefined {
  const [best] = traces
    .flatMap(stretchesOf)
    .sort((a, b) => RANKS.indexOf(b.kind) - RANKS.indexOf(a.kind) || b.moves.length - a.moves.length)
  if (!best?.moves.length) return undefined
  const { kind, trace, moves } = best
  const last = moves.slice(-SHOWN_MOVES)
  const start = last.findIndex(({ beginsInput }) => beginsInput)
  const shown = start === -1 ? earlierInInput(last[0]!)?.concat(last) : last.slice(start)
  if (!shown) return undefined
  return {
    kind,
    time: shown[0]!.time,
    from: pointBefore(recording, shown[0]!),
    until: shown.at(-1)!.time,
    detail: {
      type: 'stretch',
      shown: shown.map(({ direction }) => direction),
      moves: moves.length,
      forks: moves.filter(({ from }) => exitsOf(trace.maze, from).length > 2).length,
      gems: trace.maze.gems,
      ...(recording.ended.realTime && { mazeNumber: traces.indexOf(trace) + 1 }),
    },
  }
}
