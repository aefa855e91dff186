import { bitboardOf, pieceAt, placePiece, placements, type Bitboard, type Placement } from '../../bot/bitboard'
import type { Decision } from '../../bot/decision'
import { evaluate, reward } from '../../bot/evaluation'
import { garbageLinesOf } from '../../puzzles/hints/position'
import { garbageRowsIn } from '../../rules/garbage'
import { shapeOf, type Piece, type PieceType } from '../../rules/pieces'
import type { Spin } from '../../rules/rotation'
import { isDifficult } from '../../rules/scoring'
import { ROWS } from '../../rules/well'
import { rewardsSpins, type Position } from '../position'
import { isBlockedOut, slopeValue } from './surface'

/** A node is the position after some placements. Values are in the bot's units, in which a hole costs about 300. */
export interface LookaheadNode {
  readonly bitboard: Bitboard
  readonly garbageRows: number
  readonly hold: PieceType | null
  /** This indexes the next piece in the position's `types`. */
  readonly next: number
  readonly streak: number
  readonly difficult: boolean
  readonly left: number
  readonly earned: number
  readonly value: number
  readonly isLost: boolean
  readonly last?: {
    readonly before: LookaheadNode
    readonly placement: Placement
    readonly useHold: boolean
    readonly lines: number
  }
}

const LINE_VALUE = 70
const GARBAGE_LINE_VALUE = 200
/** A line of play earns this for each piece that it has no need of, and pays it for each that it cannot place. */
const PIECE_AFTER_WIN = 400
const PIECE_AFTER_LOSS = -3000

export function rootOf({ well, hold, streak, difficult, left }: Position): LookaheadNode {
  const stack = { bitboard: bitboardOf(well), garbageRows: garbageRowsIn(well) }
  return { ...stack, hold, next: 0, streak, difficult, left, earned: 0, value: 0, isLost: false }
}

export function decisionOf({ last }: LookaheadNode): Decision {
  return { useHold: last!.useHold, target: pieceAt(last!.placement), spin: last!.placement.spin }
}

/** Returns each node on the way to this one, which is the last. */
export const pathTo = (node: LookaheadNode): LookaheadNode[] => (node.last ? [...pathTo(node.last.before), node] : [])

function follow(position: Position, before: LookaheadNode, placement: Placement, useHold: boolean): LookaheadNode {
  const { aim, types, incomingRows } = position
  const hasSpins = rewardsSpins(position)
  const bitboard = before.bitboard.slice()
  const lines = placePiece(bitboard, placement)
  const garbageLines = lines > 0 ? garbageLinesOf(before, placement) : 0
  const spin = hasSpins ? placement.spin : 'none'
  const difficult = lines > 0 ? isDifficult(lines, spin) : before.difficult
  const backToBack = lines > 0 && difficult && before.difficult
  const clear = { lines, spin, backToBack, combo: lines > 0 ? before.streak : 0, perfect: bitboard[0] === 0 }
  const isTimed = aim === 'lines' || aim === 'dig'
  // Without spins, a T is no more precious than any other piece.
  const gain = isTimed
    ? LINE_VALUE * lines + (aim === 'dig' ? GARBAGE_LINE_VALUE * garbageLines : 0)
    : reward(hasSpins ? placement.type : 'O', clear)
  const left = before.left - (aim === 'dig' ? garbageLines : lines)
  const isLost = left > 0 && isBlockedOut(position, bitboard, placement)
  const earned = before.earned + gain + (isLost ? PIECE_AFTER_LOSS : 0)
  const promise = evaluate(bitboard, difficult && !isTimed, incomingRows, hasSpins) + slopeValue(position, bitboard)
  return {
    bitboard,
    garbageRows: before.garbageRows - garbageLines,
    hold: useHold ? (types[before.next] ?? null) : before.hold,
    next: before.next + (useHold && !before.hold ? 2 : 1),
    streak: lines > 0 ? before.streak + 1 : 0,
    difficult,
    left,
    earned,
    value: earned + (left > 0 ? promise : PIECE_AFTER_WIN),
    isLost,
    last: { before, placement, useHold, lines },
  }
}

const isUnderRoof = (bitboard: Bitboard, { type, rotation, x, top }: Placement): boolean =>
  shapeOf(type, rotation).some((cell) => ((bitboard[top - cell.y + 1] ?? 0) >> (x + cell.x)) & 1)

function swappedType(
  { ruleSet, types, holdUsed }: Position,
  { hold, next, last }: LookaheadNode,
): PieceType | undefined {
  return ruleSet.aids.hold && (last || !holdUsed) ? (hold ?? types[next + 1]) : undefined
}

/** Returns the nodes after one more piece, with the best first. */
export function childrenOf(position: Position, before: LookaheadNode): LookaheadNode[] {
  const [falling, swapped] = [position.types[before.next], swappedType(position, before)]
  // The placements are those of the modern turns. Under other rules, only the first may be a tuck, as it alone is
  // simulated.
  const mayTuck = !before.last || (position.ruleSet.rotation === 'srs' && !position.ruleSet.frameRules)
  return [falling, swapped === falling ? undefined : swapped]
    .flatMap((type, index) =>
      (type ? placements(before.bitboard, type) : [])
        .filter((placement) => mayTuck || !isUnderRoof(before.bitboard, placement))
        .map((placement) => follow(position, before, placement, index === 1)),
    )
    .sort((a, b) => b.value - a.value)
}

/** Returns the node after a piece that was really played, or nothing if that piece could not be seen. */
export function childAfter(
  position: Position,
  before: LookaheadNode,
  piece: Piece,
  spin: Spin,
): LookaheadNode | undefined {
  const useHold = piece.type !== position.types[before.next]
  if (useHold && piece.type !== swappedType(position, before)) return undefined
  return follow(position, before, { ...piece, top: ROWS - 1 - piece.y, spin }, useHold)
}

/** Returns the best node that a beam of `width` finds after `depth` more pieces. */
export function bestAfter(position: Position, from: LookaheadNode, depth: number, width: number): LookaheadNode {
  let beam = [from]
  for (let placed = 0; placed < depth; placed++) {
    const next = beam.flatMap((node) => {
      if (node.left <= 0) return [{ ...node, value: node.value + PIECE_AFTER_WIN }]
      const nodes = node.isLost ? [] : childrenOf(position, node).slice(0, width)
      return nodes.length > 0 ? nodes : [{ ...node, isLost: true, value: node.value + PIECE_AFTER_LOSS }]
    })
    beam = next.sort((a, b) => b.value - a.value).slice(0, width)
  }
  return beam[0]!
}
