import type { Point } from '#engine/rules/grid'
import type { Rows } from '../levels/rows'

export const BRUSHES = ['wall', 'floor', 'box', 'goal', 'keeper'] as const
export type Brush = (typeof BRUSHES)[number]

export const SIDES = { min: 3, max: 100 }

/** Each brush but the goal's paints its first mark on floor, and its second on a goal. */
const BRUSH_MARKS = { wall: '##', floor: '  ', box: '$*', keeper: '@+' }

/** Returns a square's mark after painting. A goal shares its square with a box or the keeper, in either order. */
function painted(mark: string, brush: Brush): string {
  if (brush === 'goal') return { $: '*', '*': '*', '@': '+', '+': '+' }[mark] ?? '.'
  return BRUSH_MARKS[brush].charAt('.*+'.includes(mark) ? 1 : 0)
}

export function paint(rows: Rows, { x, y }: Point, brush: Brush): Rows {
  const cleared = brush === 'keeper' ? rows.map((row) => row.replaceAll('@', ' ').replaceAll('+', '.')) : rows
  const row = cleared[y]
  return row && x >= 0 && x < row.length
    ? cleared.with(y, row.slice(0, x) + painted(row.charAt(x), brush) + row.slice(x + 1))
    : rows
}

/** Returns the squares after `from`, as far as `to`, each touching the one before. */
export function lineTo(from: Point, to: Point): Point[] {
  const [across, down] = [to.x - from.x, to.y - from.y]
  const length = Math.max(Math.abs(across), Math.abs(down))
  return Array.from({ length }, (_, index) => ({
    x: from.x + Math.round((across * (index + 1)) / length),
    y: from.y + Math.round((down * (index + 1)) / length),
  }))
}
