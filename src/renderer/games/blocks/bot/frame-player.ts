// Tests and fixtures use this player for the rule sets with frame timing, whose turns and gravity the game's own bot
// does not know.
import type { Run } from '#engine/session/run'
import type { Board } from '../rules/board'
import { timeOfFrame } from '../rules/frame-timing'
import { GRAVITY_CURVES } from '../rules/gravity'
import { bottomOf, moved, type Piece } from '../rules/pieces'
import { TURNS } from '../rules/rotation'
import { ROTATION_SYSTEMS } from '../rules/rotation-systems'
import type { State } from '../rules/state'
import { COLUMNS, fits, isSolid, landed, placePiece, ROWS } from '../rules/well'

const ACTIONS = ['cw', 'ccw', 'left', 'right'] as const
type Action = (typeof ACTIONS)[number]
const FRAMES_PER_PRESS = 3

/** A low, even stack with no holes costs least. It peaks in the middle, so that pieces can slide outward at 20G. */
function costOf({ well }: Board, piece: Piece): number {
  const after = placePiece(well, piece).well
  const tops = Array.from({ length: COLUMNS }, (_, x) => [...after.keys(), ROWS].find((y) => isSolid(after, x, y))!)
  const holes = tops.reduce(
    (sum, top, x) => sum + after.slice(top).filter((_, y) => !isSolid(after, x, top + y)).length,
    0,
  )
  const steps = tops.slice(1).map((top, x) => (x < 4 ? tops[x]! - top : top - tops[x]!))
  return (
    12 * holes +
    steps.reduce((sum, step) => sum + (step < 0 ? -2 * step : step) + 2 * Math.max(0, Math.abs(step) - 2), 0) +
    2 * (ROWS - bottomOf(piece))
  )
}

function fallsFast({ ruleSet, level }: Board): boolean {
  const { rows, frames } = GRAVITY_CURVES[ruleSet.gravity.curve].rateAt(level)
  return rows >= frames
}

function pieceAfter({ well, ruleSet }: Board, piece: Piece, action: Action): Piece | undefined {
  if (action === 'left' || action === 'right') return moved(piece, action === 'left' ? -1 : 1, 0)
  return ROTATION_SYSTEMS[ruleSet.rotation].turn(well, piece, TURNS[action])?.piece
}

/** Returns the cheapest place that a piece can reach, with the presses that lead there. */
function plan(board: Board, from: Piece): { path: Action[]; cost: number } {
  const { well } = board
  const settle = (piece: Piece): Piece => (fallsFast(board) ? landed(well, piece) : piece)
  const reached = new Map([[JSON.stringify(settle(from)), { piece: settle(from), path: [] as Action[] }]])
  for (const { piece, path } of reached.values()) {
    for (const action of ACTIONS) {
      const next = pieceAfter(board, piece, action)
      const key = next && fits(well, next) && JSON.stringify(settle(next))
      if (key && !reached.has(key)) reached.set(key, { piece: settle(next), path: [...path, action] })
    }
  }
  const costs = Array.from(reached.values(), ({ piece, path }) => ({ path, cost: costOf(board, landed(well, piece)) }))
  return costs.reduce((best, each) => (each.cost < best.cost ? each : best))
}

/** Returns the turn to hold as the next piece enters, if any helps. */
function initialRotation(board: Board): 'cw' | 'ccw' | undefined {
  const system = ROTATION_SYSTEMS[board.ruleSet.rotation]
  const piece = system.spawn(board.queue[0]!)
  const costWith = (turn: 'cw' | 'ccw' | undefined): number =>
    plan(board, (turn && system.turn(board.well, piece, TURNS[turn])?.piece) ?? piece).cost
  return ([undefined, 'cw', 'ccw'] as const).reduce((best, turn) => (costWith(turn) < costWith(best) ? turn : best))
}

/** Plays by ordinary inputs until the run ends, or until the first piece after the play time `until`. */
export function playByFrames(run: Run<State>, until: number): void {
  const { state } = run
  const step = (frames: number): unknown => run.advanceTo(timeOfFrame(state.counts.frame + frames))
  const settle = (): unknown => fallsFast(state) && run.input(run.time, 'drop')
  while (!run.outcome && run.time < until) {
    settle()
    for (const action of plan(state, state.piece).path) {
      run.input(run.time, `+${action}`)
      run.input(run.time, `-${action}`)
      settle()
      step(FRAMES_PER_PRESS)
    }
    run.input(run.time, 'drop')
    run.input(run.time, '+soft')
    while (!run.outcome && !state.wait) step(1)
    run.input(run.time, '-soft')
    const turn = fallsFast(state) && initialRotation(state)
    if (turn) run.input(run.time, `+${turn}`)
    while (!run.outcome && state.wait) step(1)
    if (turn) run.input(run.time, `-${turn}`)
  }
}

/** Drops every piece where it enters, until the run ends. */
export function dropUntilEnd(run: Run<State>): void {
  while (!run.outcome)
    for (const action of ['drop', '-soft', '+soft']) run.input(run.time + (action === 'drop' ? 500 : 0), action)
}
