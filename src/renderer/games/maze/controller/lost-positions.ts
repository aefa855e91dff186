import type { RunHeader } from '#shared/stored/run'
import { hasAny, MARKS, type Layout } from '../rules/maze'
import { explore, isWon, solution, type MoveFilter } from '../rules/search'

/** In a maze that has none of these marks, every move can be walked back. */
const ONE_WAY_MARKS = MARKS.ice + MARKS.gates + MARKS.portals + MARKS.switch + MARKS.hunter

/**
 * Returns a test of whether a node can no longer reach the finish. Each test searches only as far as a node that is
 * known to win, which is seldom more than a few moves off, so a large maze is never searched whole.
 */
export function lostPositions(
  maze: Layout,
  { level, given }: Pick<RunHeader, 'level' | 'given'>,
): (node: number) => boolean {
  // The generator has proved that its mazes have no trap, unless they have a hunter.
  const isProved = !level && !given && maze.den === -1
  if (isProved || !hasAny(maze, ONE_WAY_MARKS)) return () => false

  const winning = new Set(solution(maze))
  const lost = new Set<number>()
  const isKnownToWin = (node: number): boolean => winning.has(node) || isWon(maze, node)
  const avoidsLost: MoveFilter = (_node, _direction, next) => !lost.has(next)
  return (node) => {
    if (isKnownToWin(node) || lost.has(node)) return lost.has(node)
    const reached = explore(maze, node, { mayMove: avoidsLost, stopAt: isKnownToWin })
    const last = reached.nodes.at(-1)!
    if (isKnownToWin(last)) for (const each of reached.routeTo(last)) winning.add(each)
    else for (const each of reached.nodes) lost.add(each)
    return lost.has(node)
  }
}
