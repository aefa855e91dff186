import { Hauler } from './hauler'
import { marksOf, type Maze } from './maze'
import { terrainOf } from './terrain'
import { Vicinity } from './vicinity'
import { pushesOf, Walker } from './walker'

/** Ever better solutions, by pushes and then by moves, until the last is the best that there is or the budget is spent. */
export function* improvements(maze: Maze, moves: string): Generator<string> {
  const [hauler, walker] = [new Hauler(maze), new Walker(maze)]
  let pushes = pushesOf(maze, moves)
  yield walker.spell(pushes)
  hauler.cuts.survey(marksOf(maze, [0]), maze.start.keeper)
  const terrain = terrainOf(maze, hauler, maze.goals, 'push')
  for (let breadth = 4; ;) {
    const vicinity = new Vicinity(maze, terrain)
    const before = pushes.length
    vicinity.seed(pushes)
    // A shorter solution has a new vicinity, which is a better place to look than the far edge of the old one.
    while (pushes.length === before) {
      const isWhole = vicinity.widen(breadth * before)
      pushes = vicinity.shortest()
      yield walker.spell(pushes)
      if (isWhole) return
      if (pushes.length === before) breadth *= 3
    }
  }
}
