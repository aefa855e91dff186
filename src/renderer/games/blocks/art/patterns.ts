import { oval } from '#engine/art/svg'
import type { PieceType } from '../rules/pieces'

/** Each piece type has its own mark, given as a path to stroke, so that no two differ by colour alone. */
export const PATTERNS: Readonly<Record<PieceType, string>> = {
  I: 'M18 23h28M18 35h28',
  O: oval(32, 29, 11),
  T: 'M32 17l13 23H19z',
  S: 'M20 41l24-24',
  Z: 'M21 18l22 22M43 18 21 40',
  J: oval(32, 29, 2.5),
  L: 'M21 18h22v22H21z',
}
