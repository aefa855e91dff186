import { pointOf } from '#engine/rules/grid'
import { layoutOf, MARKS, rowsOf, type Layout } from '../rules/maze'
import { isInHunterRange } from '../rules/moves'
import { squareOf, startNode } from '../rules/nodes'
import { explore, TooManyPositionsError } from '../rules/search'
import type { Grid } from './grid'
import type { Meanings } from './marks/meanings'
import { placeEnds } from './marks/unmarked-ends'

/** Rows and columns count from 1. */
export interface Problem {
  readonly name: 'noStart' | 'noFinish' | 'secondStart' | 'unreachable' | 'tooManyPositions'
  readonly row?: number
  readonly column?: number
}

export interface BuiltMaze {
  /** The rows are in the game's own marks. */
  readonly rows: readonly string[]
  /** The shortest way stops on these squares, from the start on. There are none if the maze has a problem. */
  readonly route: readonly number[]
  readonly problem?: Problem
  /** This is true if the start or the finish could as well have been put somewhere else. */
  readonly hasDoubtfulEnds: boolean
}

/** Positions near a hunter are slow to search, and more than this would stall the window. */
const MAX_HUNTED_POSITIONS = 200_000

function shortestRoute(layout: Layout): number[] {
  let hunted = 0
  function count(_node: number, _direction: number, next: number): boolean {
    if (isInHunterRange(layout, squareOf(next)) && ++hunted > MAX_HUNTED_POSITIONS) throw new TooManyPositionsError()
    return true
  }
  const reached = explore(layout, startNode(layout), layout.den === -1 ? {} : { mayMove: count })
  const end = reached.winningNode()
  return end === undefined ? [] : reached.routeTo(end).map(squareOf)
}

function solve(layout: Layout, indent: number): Pick<BuiltMaze, 'route' | 'problem'> {
  const failure = (name: Problem['name'], square?: number): Pick<BuiltMaze, 'route' | 'problem'> => {
    const point = square === undefined ? undefined : pointOf(layout, square)
    return { route: [], problem: { name, ...(point && { row: point.y + 1, column: point.x + 1 + indent }) } }
  }
  const secondStart = layout.tiles.indexOf(MARKS.start, layout.start + 1)
  if (layout.start === -1) return failure('noStart')
  if (secondStart !== -1) return failure('secondStart', secondStart)
  if (layout.finish === -1) return failure('noFinish')
  try {
    const route = shortestRoute(layout)
    return route.length > 0 ? { route } : failure('unreachable', layout.finish)
  } catch (error) {
    if (error instanceof TooManyPositionsError) return failure('tooManyPositions')
    throw error
  }
}

/** Gives a grid's marks their meanings, adds any end that it lacks, and finds the shortest way. */
export function buildMaze({ cells, indent, stated = [] }: Grid, meanings: Meanings): BuiltMaze {
  const marked = cells.map((row) => row.map((mark) => meanings.get(mark)).join(''))
  const layout = layoutOf(marked)
  if (layout.start !== -1 && layout.finish !== -1)
    return { rows: marked, hasDoubtfulEnds: false, ...solve(layout, indent) }
  const { start, finishes, isSure } = placeEnds(layout, stated)
  const tiles = layout.tiles.split('')
  for (const finish of finishes) tiles[finish] = MARKS.finish
  if (start !== -1) tiles[start] = MARKS.start
  const rows = rowsOf({ ...layout, tiles: tiles.join('') })
  return { rows, hasDoubtfulEnds: !isSure && start !== -1 && finishes.length > 0, ...solve(layoutOf(rows), indent) }
}
