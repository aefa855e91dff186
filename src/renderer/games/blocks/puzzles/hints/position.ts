import {
  bitboardOf,
  FULL_ROW,
  pieceAt,
  placePiece,
  placements,
  type Bitboard,
  type Placement,
} from '../../bot/bitboard'
import type { Decision } from '../../bot/decision'
import { bitCount } from '../../rules/bits'
import { garbageRowsIn } from '../../rules/garbage'
import { PIECE_CELLS, shapeOf, type PieceType } from '../../rules/pieces'
import { SPIN_LINES, stepsAfter, stepsOf, type PuzzleGoal } from '../../rules/puzzle-goals'
import { COLUMNS, type Well } from '../../rules/well'

/** A position is the state of a puzzle with a piece about to be played. */
export interface PuzzlePosition {
  readonly goal: PuzzleGoal
  readonly done: number
  readonly well: Well
  /** The falling piece comes first, and the rest of the queue follows it. */
  readonly types: readonly PieceType[]
  readonly hold: PieceType | null
  readonly holdUsed: boolean
  readonly lacksHold: boolean
}

export interface SearchNode extends Omit<PuzzlePosition, 'well'> {
  readonly bitboard: Bitboard
  /** This many rows at the bottom have garbage in them. */
  readonly garbageRows: number
}

export const nodeOf = ({ well, ...position }: PuzzlePosition): SearchNode => ({
  ...position,
  bitboard: bitboardOf(well),
  garbageRows: garbageRowsIn(well),
})

export const keyOf = ({ bitboard, types, hold, done, garbageRows }: SearchNode): string =>
  String.fromCharCode(...bitboard, types.length, done, garbageRows) + (types[0] ?? '') + (hold ?? '')

export const isGoalMet = ({ goal, done }: SearchNode): boolean => done === stepsOf(goal)

/** Returns the fewest lines that the goal still takes, which are infinite if the pieces for it are gone. */
function linesNeeded({ goal, done, bitboard }: SearchNode, pieces: readonly PieceType[]): number {
  const left = stepsOf(goal) - done
  const countOf = (wanted: PieceType): number => pieces.filter((type) => type === wanted).length
  switch (goal.kind) {
    case 'lines':
    case 'dig':
      return left
    case 'combo':
      return pieces.length < left ? Infinity : left
    case 'backToBack':
      return countOf('T') + countOf('I') < left ? Infinity : left + 3 * Math.max(0, left - countOf('T'))
    case 'spins':
      return countOf('T') < left ? Infinity : goal.spins.slice(done).reduce((sum, name) => sum + SPIN_LINES[name], 0)
    case 'perfect':
      return bitboard.findLastIndex((row) => row !== 0) + 1
  }
}

/** Returns whether counting alone shows that the pieces which are left cannot meet the goal. */
export function isOutOfReach(node: SearchNode): boolean {
  const pieces = node.hold ? [...node.types, node.hold] : node.types
  const lines = linesNeeded(node, pieces)
  if (lines === Infinity || pieces.length === 0) return true
  const rows = node.goal.kind === 'dig' ? node.bitboard.slice(0, node.garbageRows) : node.bitboard
  const gaps = rows.map((row) => COLUMNS - bitCount(row)).sort()
  return gaps.subarray(0, lines).reduce((sum, cells) => sum + cells, 0) > PIECE_CELLS * pieces.length
}

/** Returns how many rows with garbage in them a placement fills. */
export function garbageLinesOf(
  { bitboard, garbageRows }: Pick<SearchNode, 'bitboard' | 'garbageRows'>,
  { type, rotation, x, top }: Placement,
): number {
  if (top - 3 >= garbageRows) return 0
  const rows = bitboard.slice(0, garbageRows)
  for (const cell of shapeOf(type, rotation)) rows[top - cell.y]! |= 1 << (x + cell.x)
  return rows.filter((row) => row === FULL_ROW).length
}

type Choice = Pick<SearchNode, 'types' | 'hold'> & { readonly type: PieceType; readonly useHold: boolean }

/** Returns the pieces that can be played next, each with the queue and the hold that it leaves. */
function choicesOf({ types: [falling, ...queue], hold, holdUsed, lacksHold }: SearchNode): Choice[] {
  if (!falling) return hold ? [{ type: hold, useHold: false, types: [], hold: null }] : []
  const plain = { type: falling, useHold: false, types: queue, hold }
  const [swapped, ...rest] = hold ? [hold, ...queue] : queue
  if (lacksHold || holdUsed || !swapped || swapped === falling) return [plain]
  return [plain, { type: swapped, useHold: true, types: rest, hold: falling }]
}

/** Returns every way to play the next piece, with where it leads. */
export function movesFrom(node: SearchNode): { readonly decision: Decision; readonly after: SearchNode }[] {
  const { goal, lacksHold } = node
  return choicesOf(node).flatMap(({ type, useHold, types, hold }) =>
    placements(node.bitboard, type).map((placement) => {
      const { spin } = placement
      const bitboard = node.bitboard.slice()
      const lines = placePiece(bitboard, placement)
      const garbageLines = lines > 0 ? garbageLinesOf(node, placement) : 0
      const perfect = lines > 0 && bitboard.every((row) => row === 0)
      const done = stepsAfter(goal, node.done, { lines, spin, perfect, garbageLines })
      const garbageRows = node.garbageRows - garbageLines
      return {
        decision: { useHold, target: pieceAt(placement), spin },
        after: { goal, done, types, hold, holdUsed: false, lacksHold, bitboard, garbageRows },
      }
    }),
  )
}
