import { Advisors } from './advisors'
import { FeatureSearch, type Parts } from './feature-search'
import { Floor } from './floor'
import { Hauler } from './hauler'
import { Hotspots } from './hotspots'
import { targetsOf, type Maze, type Position } from './maze'
import { Plan, Tally, type Progress } from './plan'
import { Planner } from './planner'
import { Pruner } from './pruner'
import { Forest, type Search } from './search'
import { isVast } from './terrain'

const TURN = 20_000

/** The solved board, with the keeper in each region where a last push could leave them. */
function endsOf(maze: Maze): Position[] {
  const floor = new Floor(maze)
  const boxes = maze.goals
  floor.set({ boxes, keeper: maze.isGoal.indexOf(0, 1) })
  return floor.pullingPlaces().map((keeper) => ({ boxes, keeper }))
}

/** Runs several searches in turns, since each kind of level yields to a different one. Undefined if there is no solution. */
export function findLine(maze: Maze): Position[] | undefined {
  const { budget } = maze
  const hauler = new Hauler(maze)
  const forest = new Forest()
  const ends = endsOf(maze)
  if (ends.length === 0) return undefined
  const forward: Parts = {
    maze,
    hauler,
    forest,
    motion: 'push',
    pruner: new Pruner(maze, hauler, 'push'),
    roots: [maze.start],
  }
  const backward: Parts = {
    maze,
    hauler,
    forest,
    motion: 'pull',
    pruner: new Pruner(maze, hauler, 'pull'),
    roots: ends,
  }
  function featureSearch(parts: Parts, progress: Progress): Search {
    const { motion, pruner } = parts
    const hotspots = new Hotspots(maze, hauler, motion, pruner.bare)
    return new FeatureSearch(parts, new Advisors(maze, hauler, progress, hotspots, pruner.bare.distances))
  }
  const entries = [
    { share: 1, search: featureSearch(forward, new Tally(maze, targetsOf(maze, 'push'))) },
    { share: 1, search: featureSearch(backward, new Tally(maze, targetsOf(maze, 'pull'))) },
  ]
  const line = isVast(maze) ? [] : new Planner(maze, hauler, forward.pruner, backward.pruner).plan(ends)
  if (line.length > 0)
    entries.push({
      share: 2,
      search: featureSearch(forward, new Plan(maze, hauler, line, backward.pruner.bare.distances)),
    })
  for (;;) {
    for (const { share, search } of entries) {
      for (const end = budget.work + share * TURN; budget.work < end;) {
        const outcome = search.step()
        if (outcome !== 'searching') return outcome === 'exhausted' ? undefined : outcome
      }
    }
  }
}
