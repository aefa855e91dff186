import { BoxMover } from '../core/box-mover'
import { maskOf, type LevelGraph } from '../core/level-graph'
import { PathFinder, pushesOf } from '../core/path-finder'
import { targetDistancesOf } from '../core/target-distances'
import { Vicinity } from './vicinity'

/** Yields ever better solutions, by pushes and then by moves, until the last is optimal or the budget is spent. */
export function* improvements(graph: LevelGraph, moves: string): Generator<string> {
  const [mover, pathFinder] = [new BoxMover(graph), new PathFinder(graph)]
  let pushes = pushesOf(graph, moves)
  yield pathFinder.toLurd(pushes)
  mover.cuts.analyse(maskOf(graph, [0]), graph.start.keeper)
  const targetDistances = targetDistancesOf(graph, mover, graph.goals, 'push')
  for (let breadth = 4; ;) {
    const vicinity = new Vicinity(graph, targetDistances)
    const before = pushes.length
    vicinity.seed(pushes)
    // A shorter solution has a new vicinity, which is a better place to look than the far edge of the old one.
    while (pushes.length === before) {
      const isComplete = vicinity.widen(breadth * before)
      pushes = vicinity.shortest()
      yield pathFinder.toLurd(pushes)
      if (isComplete) return
      if (pushes.length === before) breadth *= 3
    }
  }
}
