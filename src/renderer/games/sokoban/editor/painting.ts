import type { Point } from '#engine/rules/grid'

export const BRUSHES = ['wall', 'floor', 'box', 'goal', 'keeper'] as const
export type Brush = (typeof BRUSHES)[number]

/** All of one length. */
export type Rows = readonly string[]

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

export const resize = (rows: Rows, width: number, height: number): Rows =>
  Array.from({ length: height }, (_, y) => (rows[y] ?? '').padEnd(width).slice(0, width))

export const squared = (rows: Rows): Rows => resize(rows, Math.max(...rows.map((row) => row.length)), rows.length)

export const mirror = (rows: Rows): Rows => rows.map((row) => row.split('').reverse().join(''))

/** A quarter turn clockwise. */
export const rotate = (rows: Rows): Rows =>
  Array.from(rows[0] ?? '', (_, x) =>
    rows
      .map((row) => row.charAt(x))
      .reverse()
      .join(''),
  )

export const EMPTY_ROOM: Rows = ['#'.repeat(10), ...Array<string>(6).fill(`#${' '.repeat(8)}#`), '#'.repeat(10)]
