import type { Decision } from '../../bot/decision'
import { footprintOf } from '../../rules/paths'
import { moved, type Piece } from '../../rules/pieces'
import { fits, landed, type Well } from '../../rules/well'
import type { MistakeKind } from '../detail'
import { blockedRows, factsOf, type PlacementFacts } from '../placement-facts'
import { rewardsSpins } from '../position'
import type { Turn } from '../turns'

/** A piece must stand this many rows higher than it had to, and reach this row, to be called too high. */
const TALLER_BY = 3
const TALL_ROW = 8
const MIN_WELL_ROWS = 2

/** Returns whether the target is where the piece would have landed from one column to the side. */
export function isOneColumnOff(well: Well, played: Piece, target: Piece): boolean {
  return [-1, 1].some((side) => {
    const above = { ...moved(played, side, 0), y: 0 }
    return played.type === target.type && fits(well, above) && footprintOf(landed(well, above)) === footprintOf(target)
  })
}

/** Names the plain way in which a placement beats the turn's own, if there is one. */
export function mistakeKindOf(turn: Turn, played: PlacementFacts, { target, spin }: Decision): MistakeKind | undefined {
  const { position, piece, clear, failure } = turn
  const { well, aim } = position
  // Whatever else the last piece did, what matters is that it left no room.
  if (failure === 'top-out') return 'top-out'
  const better = factsOf(well, target)
  const [lines, playedLines] = [better.cleared.length, played.cleared.length]
  const savedHoles = played.covered.length - better.covered.length
  if (rewardsSpins(position) && spin === 'full' && lines > 0 && clear?.spin !== 'full' && lines >= playedLines)
    return 'missed-t-spin'
  if (savedHoles > 0 && better.covered.length === 0 && isOneColumnOff(well, piece, target)) return 'misdrop'
  if (savedHoles > 0 && lines < 3) {
    const blocksWell = blockedRows(well, played) >= MIN_WELL_ROWS && blockedRows(well, better) === 0
    return blocksWell ? 'blocked-well' : 'hole'
  }
  if (aim === 'dig' && better.garbageLines > played.garbageLines) return 'missed-dig'
  if (lines > playedLines) return 'missed-clear'
  if (savedHoles < 0) return undefined
  if (played.buried.length > 0 && better.buried.length === 0) return 'buried-hole'
  return played.top >= TALL_ROW && played.top - better.top >= TALLER_BY ? 'tall-stack' : undefined
}
