import { placements } from '../../bot/bitboard'
import { PIECE_CELLS } from '../../rules/pieces'
import { stackHeight } from '../../rules/well'
import { HOLE_KINDS, type Kind } from '../detail'
import { factsOf, holesIn, isTucked } from '../placement-facts'
import { rewardsSpins, type Position } from '../position'
import { turnsAfter, type Turn } from '../turns'
import type { Finding } from './finding'
import { bestAfter, decisionOf, childAfter, childrenOf, pathTo, rootOf, type LookaheadNode } from './lookahead'
import { isOneColumnOff, mistakeKindOf } from './mistake-kind'
import { wasDeliberate } from './overhangs'

/** The search looks at this many pieces, if so many are visible, with a beam of this width. */
const DEPTH = 4
const WIDTH = 4
/** This many of the placements that look best are searched, and as many again of the piece that was played. */
const CANDIDATES = 4
/** A loss below this is a matter of taste. One from `SERIOUS_LOSS` on is about two holes. */
export const MIN_LOSS = 180
export const SERIOUS_LOSS = 650
/** The evaluation exaggerates losses on a stack above `HIGH_STACK_ROWS`, so a loss is halved `ROWS_TO_HALVE` higher up. */
const HIGH_STACK_ROWS = 10
const ROWS_TO_HALVE = 3
/** A greater loss than this counts for only a part. */
const FULL_LOSS = 1200
/** A simple placement is shown in place of one that needs another piece or a tuck, unless that is this much better. */
const COMPLEXITY = 150
/** A misdrop is the likeliest cause, so it is reported if the next column had even this share of the best gain. */
const MISDROP_SHARE = 0.7
/** A missed single counts for this share, as most of its loss is in the stack's shape, which its sentence omits. */
const SMALL_CLEAR_SHARE = 0.6
/** A gap counts as meant, and a T-spin as not missed, if it is dealt with in this many pieces. */
const FOLLOW_UP_TURNS = 7
const GAP_KINDS: readonly Kind[] = [...HOLE_KINDS, 'buried-hole', 'tall-stack']

/** Puts losses at every height on one scale, on which no single piece outweighs all the others. */
function scaled({ well, incomingRows }: Position, loss: number): number {
  const level = loss / (1 + Math.max(0, stackHeight(well) + incomingRows - HIGH_STACK_ROWS) / ROWS_TO_HALVE)
  return level > FULL_LOSS ? FULL_LOSS * (1 + Math.log10(level / FULL_LOSS)) : level
}

function playedNode({ position, piece, clear }: Turn): LookaheadNode | undefined {
  return clear && childAfter(position, rootOf(position), piece, clear.spin)
}

/** Returns what a turn seems to have lost, without looking ahead. It decides which turns are worth a search. */
export function apparentLoss(turn: Turn): number {
  const played = playedNode(turn)
  const [best] = played ? childrenOf(turn.position, played.last!.before) : []
  return played && best ? scaled(turn.position, best.value - played.value) : 0
}

/** Returns the value of the played piece. The player's own next pieces count if they did better than the search. */
function playedValue({ position }: Turn, played: LookaheadNode, later: readonly Turn[], depth: number): number {
  let value = bestAfter(position, played, depth, WIDTH).value
  let node: LookaheadNode | undefined = played
  for (const [index, { piece, clear }] of later.slice(0, depth).entries()) {
    node = node && node.left > 0 ? childAfter(position, node, piece, clear!.spin) : undefined
    if (node) value = Math.max(value, bestAfter(position, node, depth - index - 1, 1).value)
  }
  return value
}

const isSpinClear = ({ last }: LookaheadNode): boolean => last!.placement.spin === 'full' && last!.lines > 0
const hasSlot = ({ bitboard }: LookaheadNode): boolean => placements(bitboard, 'T').some(({ spin }) => spin === 'full')

/** Returns the better ways to play a turn, with the one to show first. */
export function stackFindings(turns: readonly Turn[], index: number): Finding[] {
  const turn = turns[index]!
  const { position, piece } = turn
  const played = playedNode(turn)
  if (!played) return []
  const present = played.last!.before
  const later = turnsAfter(turns, index, FOLLOW_UP_TURNS)
  const facts = factsOf(position.well, piece)
  const wasMeant = facts.covered.length > 0 && wasDeliberate(turn, facts, later)
  const hasSpun = [turn, ...later].some(({ clear }) => clear?.spin === 'full' && clear.lines > 0)
  // Whatever led to a perfect clear was right.
  if ([turn, ...later].some(({ clear }) => clear?.perfect)) return []
  const spoiltSlot = rewardsSpins(position) && !hasSpun && hasSlot(present) && !hasSlot(played)
  const holesLasted =
    later.length === FOLLOW_UP_TURNS &&
    later.every((each) => holesIn(each.position.well).length >= holesIn(position.well).length + facts.covered.length)
  const depth = Math.min(DEPTH, position.types.length) - 1
  const baseline = playedValue(turn, played, later, depth)

  const isNextColumn = (node: LookaheadNode): boolean => isOneColumnOff(position.well, piece, decisionOf(node).target)
  const nodes = childrenOf(position, present).filter(({ isLost }) => !isLost)
  const samePiece = nodes.filter(({ last }) => last!.useHold === played.last!.useHold)
  const candidates = new Set([
    ...nodes.slice(0, CANDIDATES),
    ...samePiece.slice(0, CANDIDATES),
    ...samePiece.filter(isNextColumn),
  ])
  const ranked = [...candidates].flatMap((node) => {
    const decision = decisionOf(node)
    let kind = mistakeKindOf(turn, facts, decision)
    if (!kind && !spoiltSlot) return []
    const best = bestAfter(position, node, depth, WIDTH)
    const path = pathTo(best)
    const spinAt = spoiltSlot && !kind ? path.findIndex(isSpinClear) : 0
    kind ??= 'missed-t-spin'
    const isSmallClear = kind === 'missed-clear' && node.last!.lines === 1
    const wastesI = kind === 'missed-clear' && piece.type === 'I' && node.last!.lines === PIECE_CELLS
    // New holes and a wasted I do harm beyond the search's horizon, so their cost at once counts as much as its own.
    const atOnce = HOLE_KINDS.includes(kind) || wastesI ? node.value - played.value : undefined
    const ahead = best.value - baseline
    const loss = scaled(position, (ahead + (atOnce ?? ahead)) / 2) * (isSmallClear ? SMALL_CLEAR_SHARE : 1)
    const isExcused = kind === 'missed-t-spin' ? hasSpun : wasMeant && GAP_KINDS.includes(kind)
    if (loss < MIN_LOSS || isExcused || spinAt === -1 || spinAt > later.length) return []
    const complexity =
      Number(decision.target.type !== piece.type) + Number(isTucked(position.well, decision.target)) + spinAt
    const appeal = (loss - COMPLEXITY * complexity) / (kind === 'misdrop' ? MISDROP_SHARE : 1)
    const plan = path.slice(0, spinAt + 1).map(decisionOf)
    const serious = loss >= SERIOUS_LOSS && (holesLasted || scaled(position, ahead) >= SERIOUS_LOSS)
    return [{ appeal, finding: { kind, index, cost: loss, serious, plan } }]
  })
  return ranked.sort((a, b) => b.appeal - a.appeal).map(({ finding }) => finding)
}
