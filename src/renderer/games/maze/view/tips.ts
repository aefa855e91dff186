import { localised } from '#engine/locale'
import { hasAny, MARKS } from '../rules/maze'
import type { Maze } from '../rules/puzzle'
import { TEXT } from '../text/play'

/** A phone has room for this many tips, and the hunter's is as long as two. */
const MAX_TIPS = 4

/** Returns a tip for each idea in a maze, in the order of the journey's worlds. The earliest give way if there is no room. */
export function tipsFor(maze: Pick<Maze, 'tiles' | 'dark'>): string[] {
  const { tips } = localised(TEXT)
  const hasHunter = hasAny(maze, MARKS.hunter)
  const wanted = [
    maze.dark && tips.dark,
    hasAny(maze, MARKS.doors) && tips.keys,
    hasAny(maze, MARKS.ice) && tips.ice,
    hasAny(maze, MARKS.portals + MARKS.gates) && tips.portals,
    hasAny(maze, MARKS.bridges) && tips.bridges,
    hasAny(maze, MARKS.switch) && tips.switches,
    hasHunter && tips.hunter,
  ].filter((tip) => tip !== false)
  const room = hasHunter ? MAX_TIPS - 1 : MAX_TIPS
  return wanted.length > 0 ? wanted.slice(-room) : [tips.goal]
}
