import { visibleBoardOf, type VisibleBoard } from '../bot/decision'
import type { AnyState } from '../rules'
import { previewCount, type Board } from '../rules/board'
import { goalValues } from '../rules/goals'
import { GRAVITY_CURVES, msPerRow } from '../rules/gravity'
import type { RuleSet } from '../rules/rule-set'
import { boardFor, soloOf } from './player'

/** An aim is what a mode rewards. A mode that is ranked by time has `lines`, since any clear brings its end nearer. */
type Aim = 'score' | 'attack' | 'lines' | 'dig'

/** A position holds only what the player could see as a piece came. Every search is given this, and never the board. */
export interface Position extends VisibleBoard {
  readonly ruleSet: RuleSet
  readonly aim: Aim
  /** The run is won after this many more lines, or rows of garbage in a dig. */
  readonly left: number
  /** A piece falls a row in this time. */
  readonly rowMs: number
}

export function rowMsOf({ ruleSet, level, speedPercent = 100 }: Readonly<Board>): number {
  return (msPerRow(GRAVITY_CURVES[ruleSet.gravity.curve].rateAt(level)) * 100) / speedPercent
}

function goalOf(state: Readonly<AnyState>): Pick<Position, 'aim' | 'left'> {
  const solo = soloOf(state)
  if (!solo || solo.opponent) return { aim: 'attack', left: Infinity }
  const kind = solo.mode.goal?.kind
  return { aim: kind === 'lines' || kind === 'dig' ? kind : 'score', left: goalValues(solo).left ?? Infinity }
}

/** During a delay, the position is that of the piece which is about to enter. */
export function positionOf(state: Readonly<AnyState>, player: number): Position {
  const board = boardFor(state, player)
  const visible = visibleBoardOf(board)
  const types = board.wait ? board.queue.slice(0, 1 + previewCount(board)) : visible.types
  return { ...visible, ...goalOf(state), types, ruleSet: board.ruleSet, rowMs: rowMsOf(board) }
}

/** Returns whether T-spins can be made, and earn anything toward the aim. */
export const rewardsSpins = ({ aim, ruleSet }: Position): boolean =>
  ruleSet.rotation === 'srs' && ruleSet.scoring === 'modern' && (aim === 'score' || aim === 'attack')
