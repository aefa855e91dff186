import type { Numbers } from '#engine/mode'
import { Surveyor } from '../generator/fast-search'
import { MARKS, type Layout } from '../rules/maze'
import { squaresAlong } from '../rules/squares-along'

/** Each of these options turns on one world's idea. They are in the order of the worlds that follow the first. */
export const IDEAS = ['dark', 'keys', 'ice', 'portals', 'bridges', 'switches', 'hunter'] as const
export type Idea = (typeof IDEAS)[number]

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
  const calm = { ...layout, den: -1 }
  const squares = squaresAlong(calm, new Surveyor(calm).route(calm))
  return [...squares.flat(), layout.den].map((square) => layout.tiles[square] ?? '').join('')
}
