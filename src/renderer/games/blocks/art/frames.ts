import { fill, lighter, rounded, shaded, sprite, stroke, type Art, type Sprite } from '#engine/art/svg'
import { range } from '#engine/rules/numbers'
import { mix, type Palette } from '#shared/palette'
import { MAX_PREVIEWS } from '../rules/rule-set'
import { COLUMNS, VISIBLE_ROWS } from '../rules/well'
import { CELL, DRAWN_ROWS, RIM, ROWS_ABOVE_WELL, TRAY_WIDTH, trayHeight } from '../view/layout'
import { EVERY_JOIN, JOIN, OUTLINE_TILES } from '../view/tiles'

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`

/** Fills a path with a colour that fades downward from one opacity to another. */
export function faded(path: string, colour: string, from: number, to: number): string {
  const id = `fade${colour.slice(1)}-${from}-${to}`
  const stops = `<stop stop-color="${colour}" stop-opacity="${from}"/><stop offset="1" stop-color="${colour}" stop-opacity="${to}"/>`
  return `<linearGradient id="${id}" x2="0" y2="1">${stops}</linearGradient>${fill(path, `url(#${id})`)}`
}

const [WALL, INSIDE, TOP, FLOOR] = [RIM * CELL, COLUMNS * CELL, ROWS_ABOVE_WELL * CELL, DRAWN_ROWS * CELL]

/** Draws a well in a colour. Its back and walls fade out through the rows above it, where the pieces enter. */
export function well(palette: Palette, colour: string, ...trim: string[]): Sprite {
  const width = INSIDE + 2 * WALL
  const rimTop = mix(palette.line, colour, 0.55)
  const walls = (inset: number): string =>
    `M${inset} ${TOP}V${FLOOR - 8}q0 ${WALL + 8 - inset} ${WALL + 8 - inset} ${WALL + 8 - inset}H${width - WALL - 8}q${WALL + 8 - inset} 0 ${WALL + 8 - inset} ${inset - WALL - 8}V${TOP}`
  return sprite(
    width,
    FLOOR + WALL,
    faded(box(WALL, 0, INSIDE, TOP + 1), palette.ink, 0.55, 0.92),
    faded(box(0, 0, WALL, TOP + 1) + box(WALL + INSIDE, 0, WALL, TOP + 1), rimTop, 0.1, 0.6),
    shaded(rounded(0, TOP, width, FLOOR + WALL - TOP, [0, 0, 24, 24]), rimTop, colour),
    shaded(
      rounded(WALL - 2, TOP, INSIDE + 4, FLOOR + 2 - TOP, [0, 0, 10, 10]),
      palette.ink,
      mix(palette.deep, colour, 0.08),
    ),
    stroke(walls(3), lighter(colour, 0.6), 2.5, 0.6),
    stroke(`M${WALL} ${TOP}h${INSIDE}`, rimTop, 3, 0.8),
    ...trim,
  )
}

/** Master's well is made of steel, with a brass clamp at every fourth row. */
export function masterWell(palette: Palette): Sprite {
  const clamps = range(0, 4).flatMap((index) =>
    [0, WALL + INSIDE].map((x) => rounded(x, TOP + 4 * index * CELL, WALL, 44, 4)),
  )
  return well(palette, palette.muted, fill(clamps.join(''), palette.gold), stroke(clamps.join(''), palette.ink, 2, 0.5))
}

export function grid({ line }: Palette): Sprite {
  const columns = range(1, COLUMNS - 1).map((x) => `M${x * CELL} 0v${VISIBLE_ROWS * CELL}`)
  const rows = range(1, VISIBLE_ROWS - 1).map((y) => `M0 ${y * CELL}h${INSIDE}`)
  return sprite(INSIDE, VISIBLE_ROWS * CELL, stroke([...columns, ...rows].join(''), line, 2, 0.42))
}

export function tray(slots: number, palette: Palette): Sprite {
  const [width, height] = [TRAY_WIDTH * CELL, trayHeight(slots) * CELL]
  const shape = rounded(2, 2, width - 4, height - 4, 28)
  return sprite(width, height, fill(shape, palette.ink), stroke(shape, palette.line, 3))
}

export const traysOf = (draw: (slots: number) => Sprite): Art =>
  Object.fromEntries(range(1, MAX_PREVIEWS).map((slots) => [`tray-${slots}`, draw(slots)]))

const EDGES = [
  [JOIN.up, box(0, 0, CELL, 5)],
  [JOIN.right, box(CELL - 5, 0, 5, CELL)],
  [JOIN.down, box(0, CELL - 5, CELL, 5)],
  [JOIN.left, box(0, 0, 5, CELL)],
] as const

/** Draws the line round a stack, as one tile for each way in which a cell can be joined. */
export function outlines({ text }: Palette): Art {
  const edges = (joins: number): string => EDGES.map(([side, edge]) => (joins & side ? '' : edge)).join('')
  return Object.fromEntries(
    EVERY_JOIN.map((joins) => [OUTLINE_TILES[joins]!, sprite(CELL, CELL, fill(edges(joins), text))]),
  )
}
