import { BestFirst } from './best-first'
import { FeatureSearch, type Temper } from './feature-search'
import { Floor } from './floor'
import { Hauler } from './hauler'
import type { Maze, Motion, Position } from './maze'
import { Plan } from './plan'
import { Planner, type First } from './planner'
import { Tally } from './progress'
import { Pruner } from './pruner'
import { Forest, type Parts, type Search } from './search'
import { stagesOf, stepsOf, type Order } from './stages'
import { isVast } from './terrain'

/** The work that a search does in a round, for each of its shares. */
const SHARE_OF_WORK = 10_000
/** With no more boxes than this, the plain searches stand a good chance of meeting. */
const FEW_BOXES = 12

export interface Entrant {
  readonly shares: number
  /** Called at its first turn, so that an easy level is solved before the costly tables are made. */
  readonly enter: () => Search
}

/** The solved board, with the keeper in each region where a last push could leave them. */
function endsOf(maze: Maze): Position[] {
  const floor = new Floor(maze)
  const boxes = maze.goals
  floor.set({ boxes, keeper: maze.isGoal.indexOf(0, 1) })
  return floor.pullingPlaces().map((keeper) => ({ boxes, keeper }))
}

/** Several searches, since each kind of level yields to a different one. Any of them alone is complete. */
export function entrantsFor(maze: Maze): Entrant[] {
  const [hauler, forest] = [new Hauler(maze), new Forest()]
  const partsFor = (motion: Motion, roots: readonly Position[]): Parts => ({
    maze,
    hauler,
    forest,
    motion,
    roots,
    pruner: new Pruner(maze, hauler, motion),
  })
  const [forward, backward] = [partsFor('push', [maze.start]), partsFor('pull', endsOf(maze))]
  // These two are made now, because their roots are what the searches from the other end look for.
  const plain = [new BestFirst(forward), new BestFirst(backward)].map((search) => ({
    shares: maze.goals.length <= FEW_BOXES ? 16 : 1,
    enter: () => search,
  }))
  if (isVast(maze) || backward.roots.length === 0) return plain

  function planned(first: First, order: Order, temper: Temper): Search {
    const line = new Planner(backward, forward.pruner, first).plan(backward.roots)
    const stages = stagesOf(maze, hauler, stepsOf(line, backward.pruner.bare.distances), order)
    return new FeatureSearch(forward, new Plan(maze, stages), temper)
  }
  return [
    ...plain,
    { shares: 10, enter: () => planned('nearest', 'strict', 'curious') },
    { shares: 8, enter: () => planned('farthest', 'loose', 'steady') },
    { shares: 2, enter: () => new FeatureSearch(backward, new Tally(maze, maze.start.boxes), 'curious') },
  ]
}

/** Runs the searches in turns until one has the answer: a solution, or undefined if there is none. */
export function race({ budget }: Maze, entrants: readonly Entrant[]): Position[] | undefined {
  const runners = entrants.map((entrant) => ({ ...entrant, search: undefined as Search | undefined, credit: 0 }))
  for (;;) {
    for (const runner of runners) {
      runner.search ??= runner.enter()
      const end = budget.work + runner.credit + runner.shares * SHARE_OF_WORK
      while (budget.work < end) {
        const outcome = runner.search.step()
        if (outcome !== 'searching') return outcome === 'exhausted' ? undefined : outcome
      }
      // A step that overran is paid for in the next round.
      runner.credit = end - budget.work
    }
  }
}
