import type { Numbers } from '#engine/mode'
import { FastSearch } from '../generator/fast-search'
import { MARKS, withoutHunter, type Layout } from '../rules/maze'
import { directionBetween, move } from '../rules/moves'

/** An idea is the rule that a world brings in. Each is an option of the maker, in the order of the worlds from the second. */
export const IDEAS = ['dark', 'keys', 'ice', 'portals', 'bridges', 'switches', 'hunter'] as const
type Idea = (typeof IDEAS)[number]

/** Darkness has no mark. */
const IDEA_MARKS: Readonly<Partial<Record<Idea, string>>> = {
  keys: MARKS.doors,
  ice: MARKS.ice,
  portals: MARKS.portals,
  bridges: MARKS.bridges,
  switches: MARKS.switch,
  hunter: MARKS.hunter,
}

/** Returns the ideas that are turned on, and yet have no mark among these. */
export const missingIdeas = (options: Numbers, marks: string): Idea[] =>
  IDEAS.filter((idea) => options[idea] === 1 && IDEA_MARKS[idea]?.split('').every((mark) => !marks.includes(mark)))

/** Returns the marks on the shortest way. A hunter counts, because one is placed only where it guards that way. */
export function marksOnRoute(layout: Layout): string {
  const unhunted = withoutHunter(layout)
  const route = new FastSearch(unhunted).route(unhunted)
  // A move also meets the squares that it only slides over or crosses.
  const squares: number[] = []
  for (const [index, node] of route.slice(0, -1).entries())
    move(unhunted, node, directionBetween(unhunted, node, route[index + 1]!)!, squares)
  return [...squares, layout.den].map((square) => layout.tiles[square] ?? '').join('')
}
