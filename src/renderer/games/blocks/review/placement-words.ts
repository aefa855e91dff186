import { footprintOf } from '../rules/paths'
import { cellsOf, moved, type Piece, type PieceType } from '../rules/pieces'
import { COLUMNS } from '../rules/well'
import type { Detail } from './detail'

export type Stance = 'flat' | 'upright' | 'flipped' | 'tucked' | 'square'
export type Area = 'leftWall' | 'left' | 'middle' | 'right' | 'rightWall' | 'furtherLeft' | 'furtherRight'

/** These words say where a piece goes, for a sentence of advice. */
export interface PlacementWords {
  /** This is set if the piece is another than the one that was played. The player may be the one who pressed Hold. */
  readonly other?: { readonly type: PieceType; readonly usesHold: boolean }
  readonly stance: Stance
  readonly area: Area
}

/** A piece whose centre is within this many columns of the well's is in the middle. */
const MIDDLE_COLUMNS = 1

export function boundsOf(piece: Piece): { left: number; right: number; top: number; bottom: number } {
  const [xs, ys] = [cellsOf(piece).map(({ x }) => x), cellsOf(piece).map(({ y }) => y)]
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) }
}

export function areaOf(piece: Piece): Area {
  const { left, right } = boundsOf(piece)
  const offset = (left + right - (COLUMNS - 1)) / 2
  if (left === 0) return 'leftWall'
  if (right === COLUMNS - 1) return 'rightWall'
  if (Math.abs(offset) <= MIDDLE_COLUMNS) return 'middle'
  return offset < 0 ? 'left' : 'right'
}

function stanceOf(piece: Piece): Stance {
  const { left, right, top, bottom } = boundsOf(piece)
  if (piece.type === 'O') return 'square'
  return right - left > bottom - top ? 'flat' : 'upright'
}

const outlineOf = (piece: Piece): string => footprintOf(moved(piece, -boundsOf(piece).left, -boundsOf(piece).top))

/** Returns the better line's first placement, in words that could not also describe the played one. */
export function wordsFor({ played, better, usesHold = false, isTucked }: Detail): PlacementWords {
  const target = better[0] ?? played
  const [stance, area] = [isTucked ? 'tucked' : stanceOf(target), areaOf(target)]
  if (played.type !== target.type) return { other: { type: target.type, usesHold }, stance, area }
  if (stance !== stanceOf(played) || area !== areaOf(played)) return { stance, area }
  if (outlineOf(played) !== outlineOf(target)) return { stance: 'flipped', area }
  const shift = boundsOf(target).left - boundsOf(played).left
  if (shift === 0) return { stance, area }
  return { stance, area: shift < 0 ? 'furtherLeft' : 'furtherRight' }
}
