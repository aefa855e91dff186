import type { RunHighlight } from '#engine/review/judge'
import { writeMoves } from '../../rules/lurd'
import type { Analysis } from '../analysis'
import { stepsBetween, type MoveNode, type MoveTree } from '../analysis/move-tree'
import type { Shortcut, ShortcutSearch } from '../analysis/shortcuts'
import type { Detail, HighlightKind } from '../detail'
import { recoveryFrom } from './losses'

/** A clean stretch shows up to `MAX_STOPS` of the stops from `stopsOn`, and a win shows its `LAST_STOPS`. */
const [MAX_STOPS, LAST_STOPS] = [12, 8]
const MIN_SAFE_PUSHES = 3

function highlightOf(
  tree: MoveTree,
  kind: HighlightKind,
  start: MoveNode,
  end: MoveNode,
  count: number,
): RunHighlight<Detail> {
  const time = tree.timeOf(end)
  return {
    kind,
    time,
    from: tree.pointAfter(start.visits.findLast((inputs) => inputs <= end.input) ?? start.visits[0]!),
    until: time,
    detail: { type: 'highlight', kind, played: writeMoves(stepsBetween(start, end)), count },
  }
}

const boxesPlaced = (start: MoveNode, end: MoveNode): number =>
  stepsBetween(start, end).reduce((sum, { push }) => sum + Number(push?.ontoGoal ?? 0) - Number(push?.offGoal ?? 0), 0)

/** Finds the stretch with no shortcut and no undo that put the most boxes on goals, and left the level winnable. */
function cleanStretch(
  tree: MoveTree,
  stops: readonly MoveNode[],
  shortcuts: readonly Shortcut[],
): RunHighlight<Detail> | undefined {
  const isWasteful = new Uint8Array(stops.length)
  for (const { start, end } of shortcuts) isWasteful.fill(1, start + 1, end + 1)
  let best: { start: MoveNode; end: MoveNode; placed: number; score: number } | undefined
  let first = 0
  for (const [index, end] of stops.entries()) {
    const before = stops[index - 1]
    if (!before || isWasteful[index] || end.visits[0]! - before.visits[0]! > end.depth - before.depth) first = index
    if (first === index || end.verdict !== 'winnable' || !end.step?.push?.ontoGoal) continue
    const start = stops[Math.max(first, index - MAX_STOPS)]!
    const placed = boxesPlaced(start, end)
    const score = placed * MAX_STOPS + Math.min(index - first, MAX_STOPS)
    if (placed > 0 && index - first > 1 && score > (best?.score ?? 0)) best = { start, end, placed, score }
  }
  return best && highlightOf(tree, 'clean-stretch', best.start, best.end, best.placed)
}

/** Finds a losing push that the player took back without giving up any good push. */
function recovery(tree: MoveTree, losses: readonly MoveNode[]): RunHighlight<Detail> | undefined {
  for (const push of losses) {
    const inputs = recoveryFrom(tree, push)
    if (inputs === undefined || tree.timeline[inputs]!.key !== push.parent!.key) continue
    const { time } = tree.pointAfter(inputs)
    const detail = { type: 'highlight', kind: 'recovery', played: '', count: 0 } as const
    return { kind: detail.kind, time, from: tree.pointAfter(inputs - 1), until: time, detail }
  }
  return undefined
}

/** Returns the best thing that the player did. */
export function bestMoment(
  { tree, par }: Analysis,
  { stops, found, checkedStops, gaveUpAt }: ShortcutSearch,
  losses: readonly MoveNode[],
): RunHighlight<Detail> | undefined {
  const { win, root } = tree
  const lastStops = (count: number): MoveNode => stops.at(-1 - count) ?? root
  if (win && win.depth <= (par ?? Infinity)) {
    const isClean = !gaveUpAt && found.length === 0 && tree.nodes.every(({ verdict }) => verdict === 'winnable')
    if (isClean || par) return highlightOf(tree, isClean ? 'clean-solve' : 'par', lastStops(LAST_STOPS), win, win.depth)
  }
  const stretch = cleanStretch(tree, stops.slice(0, checkedStops), found)
  if (stretch) return stretch
  if (win) return highlightOf(tree, 'finish', lastStops(LAST_STOPS), win, win.depth)
  const safe = stops.filter(({ verdict }) => verdict === 'winnable').slice(0, MAX_STOPS + 1)
  const pushes = stepsBetween(root, safe.at(-1) ?? root).filter(({ push }) => push).length
  return (
    recovery(tree, losses) ??
    (pushes >= MIN_SAFE_PUSHES ? highlightOf(tree, 'safe-pushes', root, safe.at(-1)!, pushes) : undefined)
  )
}
