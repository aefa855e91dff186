import { between, seedRandom } from '#engine/rules/random'
import type { PieceType } from '../rules/pieces'
import { isDifficult } from '../rules/scoring'
import { VISIBLE_ROWS } from '../rules/well'
import {
  bitboardOf,
  HEIGHT,
  pieceAt,
  placements,
  placePiece,
  SPAWN_COLUMNS,
  type Bitboard,
  type Placement,
} from './bitboard'
import type { Decision, VisibleBoard } from './decision'
import { evaluate, reward } from './evaluation'
import { plan } from './planner'

/** These options set how much work goes into a decision. */
export interface SearchOptions {
  /** The beam keeps this many nodes at each piece. */
  readonly width: number
  /** The search looks this many pieces ahead, counting the falling one. */
  readonly depth: number
  /** A random error of up to this size is added to the value of each first move. */
  readonly noise: number
  /** The planner is a faster search with a finer evaluation, and has no noise. */
  readonly usesPlanner?: boolean
  /** This is for a rule set that has no hold. The planner ignores it. */
  readonly neverHolds?: boolean
}

interface SearchNode {
  readonly bitboard: Bitboard
  readonly hold: PieceType | null
  /** This indexes the next piece to place in `VisibleBoard.types`. */
  readonly next: number
  readonly streak: number
  readonly difficult: boolean
  readonly earned: number
  readonly value: number
  readonly first?: Decision
}

/** A line of play that tops out is given this value. */
const LOST = -1e6

/** Chooses a placement, or returns nothing if no piece fits. The same arguments always give the same decision. */
export function decide(visible: VisibleBoard, options: SearchOptions): Decision | undefined {
  if (visible.types.length === 0) return undefined
  return options.usesPlanner ? plan(visible, options) : searchBeam(visible, options)
}

function searchBeam(visible: VisibleBoard, { width, depth, noise, neverHolds }: SearchOptions): Decision | undefined {
  const { types, hold, streak, difficult, incomingRows } = visible
  const random = noise > 0 ? seedRandom(visible.well.join() + types.join()) : undefined
  const scratch = new Uint16Array(HEIGHT)
  let beam: SearchNode[] = [
    { bitboard: bitboardOf(visible.well), hold, next: 0, streak, difficult, earned: 0, value: 0 },
  ]

  function extend(
    node: SearchNode,
    placement: Placement,
    after: Pick<SearchNode, 'hold' | 'next'>,
    useHold: boolean,
    best: SearchNode[],
  ): void {
    const { type, spin } = placement
    scratch.set(node.bitboard)
    const cleared = placePiece(scratch, placement)
    const isDifficultClear = isDifficult(cleared, spin)
    const clear = {
      lines: cleared,
      spin,
      backToBack: node.difficult && isDifficultClear,
      combo: cleared > 0 ? node.streak : 0,
      perfect: scratch[0] === 0,
    }
    const stillDifficult = cleared > 0 ? isDifficultClear : node.difficult
    const lost =
      placement.top > VISIBLE_ROWS || ((scratch[VISIBLE_ROWS]! | scratch[VISIBLE_ROWS + 1]!) & SPAWN_COLUMNS) !== 0
    const noiseOffset = random && !node.first ? between(random, -noise, noise) : 0
    const earned = node.earned + reward(type, clear) + noiseOffset + (lost ? LOST : 0)
    const value = earned + evaluate(scratch, stillDifficult, incomingRows)
    if (best.length === width && value <= best[width - 1]!.value) return

    let rank = best.length
    while (rank > 0 && best[rank - 1]!.value < value) rank--
    // The same stack by another order of moves would only narrow the beam.
    const previous = best[rank - 1]
    if (
      previous?.value === value &&
      previous.hold === after.hold &&
      previous.bitboard.every((row, at) => row === scratch[at])
    )
      return
    const first = node.first ?? { useHold, target: pieceAt(placement), spin }
    best.splice(rank, 0, {
      bitboard: scratch.slice(),
      hold: after.hold,
      next: after.next,
      streak: cleared > 0 ? node.streak + 1 : 0,
      difficult: stillDifficult,
      earned,
      value,
      first,
    })
    if (best.length > width) best.pop()
  }

  for (let ahead = 0; ahead < depth; ahead++) {
    const best: SearchNode[] = []
    for (const node of beam) {
      const current = types[node.next]
      if (!current) continue
      const kept = { hold: node.hold, next: node.next + 1 }
      for (const placement of placements(node.bitboard, current)) extend(node, placement, kept, false, best)
      const other = node.hold ?? types[node.next + 1]
      if (neverHolds || !other || other === current || (ahead === 0 && visible.holdUsed)) continue
      const swapped = { hold: current, next: node.next + (node.hold ? 1 : 2) }
      for (const placement of placements(node.bitboard, other)) extend(node, placement, swapped, true, best)
    }
    if (best.length === 0) break
    beam = best
  }
  return beam[0]?.first
}
