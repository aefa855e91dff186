import { stepsTaken } from '#engine/rules/puzzle'
import type { Routes } from '../art/routes'
import { gemWays } from '../rules/gem-pars'
import { mazePuzzle, type MazeState } from '../rules/puzzle'
import { directionsAlong, solution } from '../rules/search'

export interface Comparison extends Routes {
  /** If this is set, every gem was taken, and `shortest` takes them all too. */
  readonly withGems: boolean
}

/** Returns the player's route, less what was undone, and the shortest way that does as much. */
export function compareRoutes({ board, position, past }: Readonly<MazeState>): Comparison {
  const gemWay = position.gems.length === board.gems ? gemWays(board)?.at(-1) : undefined
  const fox = mazePuzzle.start(board)
  const shortest = (gemWay ?? directionsAlong(board, solution(board))).map((direction) => {
    const step = mazePuzzle.plan(board, fox, direction)!
    mazePuzzle.play(fox, step)
    return step
  })
  return { taken: stepsTaken(past), shortest, withGems: gemWay !== undefined }
}
