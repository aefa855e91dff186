import { at } from '#engine/art/illustration'
import { fill, oval, sprite, stroke, toSvg } from '#engine/art/svg'
import { pointOf } from '#engine/rules/grid'
import { box } from '../art/shapes'
import { isBridge, MARKS, offsetsOf, rowsOf, type Layout } from '../rules/maze'
import { isInHunterRange } from '../rules/moves'
import { squareOf } from '../rules/nodes'
import { solution } from '../rules/search'
import { DOT, INK, PAPER, printedText, ROCK, SYMBOLS } from './symbols'

const UNIT = 10
const MARGIN = 2
const RED = '#d22'

function centreOf(layout: Layout, square: number): [x: number, y: number] {
  const { x, y } = pointOf(layout, square)
  return [(x + MARGIN + 0.5) * UNIT, (y + MARGIN + 0.5) * UNIT]
}

function walls(layout: Layout): string {
  const { width, tiles } = layout
  const from = (square: number): string => `M${centreOf(layout, square).join(' ')}`
  const isWall = (square: number): boolean => tiles[square] === MARKS.wall
  const across = rowsOf(layout).flatMap((row, y) =>
    Array.from(row.matchAll(/W+/g), ({ 0: run, index }) => `${from(y * width + index)}h${(run.length - 1) * UNIT}`),
  )
  const down = Array.from(tiles, (_, top) => {
    if (!isWall(top) || isWall(top - width)) return ''
    let length = 0
    while (isWall(top + (length + 1) * width)) length++
    return length > 0 ? `${from(top)}v${length * UNIT}` : ''
  })
  return stroke([...across, ...down].join(''), INK, 2.5)
}

/** Shades the floor that has open space beside it, which no wall would show. */
function causeways(layout: Layout): string {
  const { tiles } = layout
  const squares = Array.from(tiles.matchAll(/[^W_SF]/g), ({ index }) => index).filter((square) =>
    offsetsOf(layout).some((step) => tiles[square + step] === MARKS.outside),
  )
  const planks = squares.map((square) => centreOf(layout, square)).map(([x, y]) => box(x - 5, y - 5, UNIT, UNIT))
  return fill(planks.join(''), '#ecd6b0') + stroke(planks.join(''), '#a5824c', 0.6)
}

/** Draws either the ice and the bridges, over which a solution's line runs, or all the other symbols. */
function symbols(layout: Layout, isGround: boolean): string {
  const { tiles, den } = layout
  const isAmidIce = (square: number): boolean =>
    offsetsOf(layout).filter((step) => tiles[square + step] === MARKS.ice).length >= 2
  return Array.from(tiles, (mark, square) => {
    if (isGround !== (mark === MARKS.ice || isBridge(mark))) return ''
    const isDotted = mark === ' ' && den !== -1 && isInHunterRange(layout, square)
    const symbol = isDotted ? DOT : mark === MARKS.wall && isAmidIce(square) ? ROCK : SYMBOLS[mark]
    return symbol ? at(...centreOf(layout, square), symbol) : ''
  }).join('')
}

/** The line breaks at a portal, and starts again at the portal's twin. */
function line(layout: Layout, route: readonly number[]): string {
  const point = (square: number): string => centreOf(layout, square).join(' ')
  const parts = route.map((square, index) => {
    const entered = index > 0 ? layout.twins[square] : undefined
    return entered === undefined ? `${index === 0 ? 'M' : 'L'}${point(square)}` : `L${point(entered)}M${point(square)}`
  })
  return stroke(parts.join(''), RED, 3)
}

/** A line that runs over itself hides its order, so each place where it turns back gets a number. */
function turnNumbers(layout: Layout, route: readonly number[]): string {
  const turns = route.filter((_, index) => index > 0 && route[index - 1] === route[index + 1])
  return [...new Set(turns)]
    .map((square) => {
      const numbers = turns.flatMap((turn, index) => (turn === square ? [index + 1] : [])).join(',')
      const badge = fill(oval(0, 0, 2.4 + 1.7 * numbers.length, 4.1), RED) + printedText(numbers, 6.5, PAPER)
      // The badge stands aside from a key or a switch, which is often the reason for the turn.
      const aside = layout.tiles[square] === ' ' ? 0 : 7
      const [x, y] = centreOf(layout, square)
      return at(x - aside, y - aside, badge)
    })
    .join('')
}

/** Returns an SVG of the maze in black lines on white, which uses little ink. */
export function printable(layout: Layout, solved: boolean): string {
  const route = solved ? solution(layout).map(squareOf) : []
  const [width, height] = [(layout.width + 2 * MARGIN) * UNIT, (layout.height + 2 * MARGIN) * UNIT]
  return toSvg(
    sprite(
      width,
      height,
      fill(box(0, 0, width, height), PAPER),
      causeways(layout),
      walls(layout),
      symbols(layout, true),
      line(layout, route),
      symbols(layout, false),
      turnNumbers(layout, route),
    ),
  ).replace(' preserveAspectRatio="none"', '')
}
