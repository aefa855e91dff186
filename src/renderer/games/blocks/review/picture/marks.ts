import { darker, fill, glow, lighter, oval, place, stroke } from '#engine/art/svg'
import type { Point } from '#engine/rules/grid'
import type { Theme } from '#engine/theme'
import { ghost } from '../../art/ghost'
import { block } from '../../art/skins/classic'
import { CELL } from '../../view/layout'
import { outlinePath } from '../../view/tiles'

const BADGE_RADIUS = 25

const squares = (cells: readonly Point[]): string =>
  cells.map(({ x, y }) => `M${x * CELL} ${y * CELL}h${CELL}v${CELL}h${-CELL}z`).join('')

const centreOf = ({ x, y }: Point): Point => ({ x: (x + 0.5) * CELL, y: (y + 0.5) * CELL })

export function cross(cell: Point, theme: Theme): string {
  const { x, y } = centreOf(cell)
  const path = `M${x - 13} ${y - 13}l26 26m0-26l-26 26`
  return stroke(path, theme.ink, 17, 0.85) + stroke(path, theme.red, 9)
}

export function tick(cell: Point, theme: Theme): string {
  const { x, y } = centreOf(cell)
  return (
    fill(oval(x, y, BADGE_RADIUS), theme.text) + stroke(`M${x - 12} ${y + 1}l9 9l15-18`, darker(theme.leaf, 0.35), 8)
  )
}

/** Draws the piece that was played, see-through and with a dashed edge. */
export function playedMark(cells: readonly Point[], theme: Theme): string {
  const edge = outlinePath(cells, CELL)
  return (
    fill(squares(cells), theme.red, 0.36) +
    stroke(edge, theme.ink, 12, 0.7) +
    `<g stroke-dasharray="16 16" stroke-dashoffset="8">${stroke(edge, theme.red, 8)}</g>`
  )
}

/** Draws a solid piece that shines, for the better placement or for a best moment. */
export function solidMark(cells: readonly Point[], colour: string): string {
  return [
    ...cells.map(centreOf).map(({ x, y }) => glow(x, y, 1.3 * CELL, colour, 0.35)),
    ...cells.map(({ x, y }) => place(block(colour), x * CELL, y * CELL)),
    stroke(outlinePath(cells, CELL), lighter(colour, 0.65), 5),
  ].join('')
}

/** The later pieces of a better line are ghosts, each in its own colour. */
export const laterMark = (cells: readonly Point[], colour: string): string =>
  cells.map(({ x, y }) => place(ghost(colour), x * CELL, y * CELL)).join('')
