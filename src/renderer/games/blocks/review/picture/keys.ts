import { fill, place, rounded, sprite, stroke, type Sprite } from '#engine/art/svg'
import type { Theme } from '#engine/theme'
import { block } from '../../art/skins/classic'
import { COLUMNS } from '../../rules/well'
import { CELL } from '../../view/layout'
import type { Press } from '../detail'
import { cross } from './marks'

/** The keys take up this many rows of a picture. */
export const KEY_ROWS = 4
const MAX_KEYS = 7
const SCALE = 1.25
const PITCH = 1.38 * CELL

const RIGHT = 'M17 30h29m-12-12 12 12-12 12'
const TO_WALL = 'M14 30h25m-11-11 11 11-11 11M49 16v28'
const TURN = 'M44 38a14 14 0 1 1 0-16m1-9v10h-10'

/** Each sign points right or clockwise, unless it is mirrored. */
const SIGNS: Readonly<Record<Press | 'drop', readonly [path: string, isMirrored?: boolean]>> = {
  left: [RIGHT, true],
  right: [RIGHT],
  wallLeft: [TO_WALL, true],
  wallRight: [TO_WALL],
  cw: [TURN],
  ccw: [TURN, true],
  half: ['M19 44V28a12 12 0 0 1 24 0v15m-8-8 8 9 8-9'],
  drop: ['M32 13v24m-11-11 11 11 11-11M19 46h26'],
}

function neededKey(press: Press | 'drop', theme: Theme): Sprite {
  const [path, isMirrored] = SIGNS[press]
  const sign = stroke(path, theme.ink, 6)
  return sprite(
    CELL,
    CELL,
    block(theme.green).body,
    isMirrored ? `<g transform="matrix(-1 0 0 1 ${CELL} 0)">${sign}</g>` : sign,
  )
}

function usedKey(isExtra: boolean, theme: Theme): Sprite {
  const cap = rounded(4, 4, CELL - 8, CELL - 8, 10)
  const edge = `<g stroke-dasharray="10 11">${stroke(cap, theme.red, 5)}</g>`
  return sprite(CELL, CELL, fill(cap, theme.red, 0.22), edge, isExtra ? cross({ x: 0, y: 0 }, theme) : '')
}

/** Draws a row of the presses that were made, with the extra ones crossed out, over a row of those that are enough. */
export function keys(used: number, needed: readonly Press[], theme: Theme): Sprite {
  const count = Math.min(MAX_KEYS, used)
  const left = (COLUMNS * CELL - (count - 1) * PITCH - SCALE * CELL) / 2
  const row = (caps: readonly Sprite[], y: number): string[] =>
    caps.map((cap, index) => place(cap, left + index * PITCH, y, SCALE))
  const usedKeys = Array.from({ length: count }, (_, index) => usedKey(index >= needed.length, theme))
  const neededKeys = (needed.length > 0 ? needed : ['drop' as const]).map((press) => neededKey(press, theme))
  return sprite(COLUMNS * CELL, KEY_ROWS * CELL, ...row(usedKeys, 0.3 * CELL), ...row(neededKeys, 1.9 * CELL))
}
