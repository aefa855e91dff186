import type { Point } from '#engine/rules/grid'
import { range } from '#engine/rules/numbers'
import { GARBAGE } from '../rules/garbage'
import { PIECE_TYPES } from '../rules/pieces'

/** The preference `skin` is an index into this list. */
export const SKIN_NAMES = ['classic', 'gems', 'neon', 'patchwork', 'sweets', 'timber', 'circuit'] as const
export type SkinName = (typeof SKIN_NAMES)[number]

const RETRO_PALETTE_COUNT = 10

/** Cells are drawn in the player's skin, or in one of the retro rules' palettes. */
export type CellStyle = SkinName | `retro-${number}`

/** This stands for a cell's letter once the stack has topped out. */
export const GREYED = 'greyed'

/** These bits say on which sides a cell touches another like it. */
export const JOIN = { up: 1, right: 2, down: 4, left: 8 } as const
export const EVERY_JOIN = range(0, 15)

/** Only the neon skin draws the cells of a piece as one shape. */
export const isJoined = (style: CellStyle): boolean => style === 'neon'

/** Returns the joins that a style has a drawing for. */
export const joinsIn = (style: CellStyle): readonly number[] => (isJoined(style) ? EVERY_JOIN : [0])

export const joinsAt = ({ x, y }: Point, isAlike: (x: number, y: number) => boolean): number =>
  JOIN.up * Number(isAlike(x, y - 1)) +
  JOIN.right * Number(isAlike(x + 1, y)) +
  JOIN.down * Number(isAlike(x, y + 1)) +
  JOIN.left * Number(isAlike(x - 1, y))

/** Returns the joins of one of a piece's `cells`. */
export const joinsAmong = (cells: readonly Point[], cell: Point): number =>
  joinsAt(cell, (x, y) => cells.some((other) => other.x === x && other.y === y))

/** Names the drawing of a cell. Only a piece's cells are ever joined. */
export function tileName(style: CellStyle, letter: string, joins = 0): string {
  if (letter === GARBAGE || letter === GREYED) return `${style.startsWith('retro') ? 'retro' : style} ${letter}`
  return `${style} ${letter} ${isJoined(style) ? joins : 0}`
}

/** Lists the tiles of a well. The retro palettes share one list, so that a new level needs no new texture. */
export function tilesOf(style: CellStyle): string[] {
  const styles = style.startsWith('retro') ? range(0, RETRO_PALETTE_COUNT - 1).map(retroStyle) : [style]
  return [
    ...styles.flatMap((each) =>
      PIECE_TYPES.flatMap((type) => joinsIn(each).map((joins) => tileName(each, type, joins))),
    ),
    ...PIECE_TYPES.map((type) => `ghost-${type}`),
    tileName(style, GARBAGE),
    tileName(style, GREYED),
    'target',
  ]
}

export const retroStyle = (level: number): CellStyle => `retro-${level % RETRO_PALETTE_COUNT}`

/** An outline's tiles are numbered by their joins. */
export const OUTLINE_TILES = EVERY_JOIN.map((joins) => `outline-${joins}`)

/** Returns an SVG path around some cells, without the edges that they share. Each cell is `side` long. */
export function outlinePath(cells: readonly Point[], side: number): string {
  const edge = (x: number, y: number, along: 'h' | 'v'): string => `M${x * side} ${y * side}${along}${side}`
  const edges = cells.flatMap(({ x, y }) => [
    edge(x, y, 'h'),
    edge(x, y + 1, 'h'),
    edge(x, y, 'v'),
    edge(x + 1, y, 'v'),
  ])
  return edges.filter((each) => edges.indexOf(each) === edges.lastIndexOf(each)).join('')
}
