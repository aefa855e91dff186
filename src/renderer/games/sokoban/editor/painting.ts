import type { Point } from '#engine/rules/grid'
import type { Rows } from '../levels/rows'

export const BRUSHES = ['wall', 'floor', 'box', 'goal', 'keeper'] as const
export type Brush = (typeof BRUSHES)[number]

export const SIDES = { least: 3, most: 100 }

/** What a brush makes of a bare square, and of a goal. A box and a goal share a square, in either order. */
function painted(mark: string, brush: Brush): string {
  if (brush === 'goal') return { $: '*', '*': '*', '@': '+', '+': '+' }[mark] ?? '.'
  return { wall: '##', floor: '  ', box: '$*', keeper: '@+' }[brush].charAt(Number('.*+'.includes(mark)))
}

export function paint(rows: Rows, { x, y }: Point, brush: Brush): Rows {
  const cleared = brush === 'keeper' ? rows.map((row) => row.replaceAll('@', ' ').replaceAll('+', '.')) : rows
  const row = cleared[y]
  return row && x >= 0 && x < row.length
    ? cleared.with(y, row.slice(0, x) + painted(row.charAt(x), brush) + row.slice(x + 1))
    : rows
}

export const EMPTY_ROOM: Rows = ['#'.repeat(10), ...Array<string>(6).fill(`#${' '.repeat(8)}#`), '#'.repeat(10)]
