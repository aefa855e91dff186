import { DIRECTIONS } from '#engine/rules/grid'
import { move } from '../../rules/moves'
import type { Maze } from '../../rules/puzzle'
import type { Distances, MoveFilter } from '../../rules/search'
import type { DetourDetail } from '../detail'
import type { Move, Trace } from '../trace'

/** A guide knows the shortest ways to what the player was heading for. */
export interface Guide {
  readonly aim: DetourDetail['aim']
  readonly distanceOf: Distances
  /** The ways use only these moves, if the player could not see them all. */
  readonly mayMove?: MoveFilter
}

/** This guide uses the whole maze, seen or not. */
export const lanternGuide = ({ toFinish }: Trace): Guide => ({ aim: 'lantern', distanceOf: toFinish })

export type Link = Pick<Move, 'direction' | 'to'>

/** Returns how many moves longer a move made the whole way. A step in the wrong direction adds two. */
export const lossOf = ({ distanceOf }: Guide, { from, to }: Move): number => 1 + distanceOf(to) - distanceOf(from)

/** Returns the moves from a node that begin a shortest way. */
export function bestMoves(maze: Maze, { distanceOf, mayMove }: Guide, node: number): Link[] {
  return DIRECTIONS.map((_, direction) => ({ direction, to: move(maze, node, direction) })).filter(
    ({ direction, to }) => to !== -1 && distanceOf(to) < distanceOf(node) && mayMove?.(node, direction, to) !== false,
  )
}

/** Returns a shortest way from a node. Among equal moves it joins `preferred`, or else goes straight on. */
export function wayFrom(
  maze: Maze,
  guide: Guide,
  node: number,
  maxMoves: number,
  preferred: ReadonlySet<number> = new Set(),
): Link[] {
  const way: Link[] = []
  while (way.length < maxMoves) {
    const last = way.at(-1)
    const links = bestMoves(maze, guide, last?.to ?? node)
    const link =
      links.find(({ to }) => preferred.has(to)) ??
      links.find(({ direction }) => direction === last?.direction) ??
      links[0]
    if (!link) break
    way.push(link)
  }
  return way
}
