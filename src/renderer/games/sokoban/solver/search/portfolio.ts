import { BoxMover } from '../core/box-mover'
import type { GraphPosition, LevelGraph, Motion } from '../core/level-graph'
import { MutablePosition } from '../core/mutable-position'
import { isHuge } from '../core/target-distances'
import { Pruner } from '../deadlocks/pruner'
import { FeatureSearch } from '../feature-search'
import { Hotspots } from '../feature-search/hotspots'
import { strategyOf, type Leader, type Strategy } from '../feature-search/strategies'
import { PackingPlanner } from '../packing/packing-planner'
import { PackingProgress } from '../packing/packing-progress'
import { TargetProgress, type Progress } from '../packing/progress'
import { isCostly, stagesOf, stepsOf } from '../packing/stages'
import { BestFirst } from './best-first'
import type { Portfolio, PortfolioEntry } from './scheduler'
import { SearchTrees, type Search, type SearchContext } from './search'

/** With no more boxes than this, the two best-first searches stand a good chance of meeting. */
const FEW_BOXES = 12
/** On such a level, each of those searches gets this many shares of the work. */
const SMALL_LEVEL_SHARES = 40
const STRATEGIES_PER_WORKER = 200
/** Each later strategy must earn this much more work before it joins in. */
const JOINING_WORK = 150_000

/** Names one of several workers that try the same level at once. The index runs from 0. */
export interface WorkerShare {
  readonly index: number
  readonly count: number
}

/** Returns the solved board once for each region in which a last push could leave the keeper. */
function endsOf(graph: LevelGraph): GraphPosition[] {
  const position = new MutablePosition(graph)
  const boxes = graph.goals
  position.set({ boxes, keeper: graph.isGoal.indexOf(0, 1) })
  return position.pullingPlaces().map((keeper) => ({ boxes, keeper }))
}

function contextsFor(graph: LevelGraph): [SearchContext, SearchContext] {
  const [mover, trees] = [new BoxMover(graph), new SearchTrees(graph)]
  function contextFor(motion: Motion, roots: readonly GraphPosition[]): SearchContext {
    const pruner = new Pruner(graph, mover, motion)
    // The roots are what the searches from the other end look for, whichever searches are running.
    trees.addRoots(motion, roots)
    let made: Hotspots | undefined
    const hotspots = (): Hotspots => (made ??= new Hotspots(graph, mover, motion, pruner.baseTables))
    return { graph, mover, trees, motion, roots, pruner, hotspots }
  }
  return [contextFor('push', [graph.start]), contextFor('pull', endsOf(graph))]
}

/** `aims` are positions with the same boxes, from which the other end can be reached. */
function progressFor(
  strategy: Strategy,
  own: SearchContext,
  other: SearchContext,
  aims: readonly GraphPosition[],
): Progress {
  const { graph } = own
  const targets = aims[0]!.boxes
  if (!strategy.plan || (strategy.order === 'loose' && isCostly(graph))) return new TargetProgress(graph, targets)
  const line = new PackingPlanner(other, own.pruner, strategy.plan, strategy.seed).plan(aims)
  const steps = stepsOf(line, other.pruner.baseTables.distances)
  return new PackingProgress(graph, stagesOf(own, targets, steps, strategy.order), strategy.countsLate)
}

const lineOfAny = (searches: readonly FeatureSearch[], leader: Leader, seed: number): GraphPosition[] | undefined =>
  searches[seed % searches.length]?.lineTo(leader)

/**
 * Returns many searches, since each kind of level is best solved by a different one. Any of them alone is complete. The
 * later a strategy, the smaller its share and the later it joins in, so more time brings both deeper and more varied
 * searches.
 */
export function portfolioFor(graph: LevelGraph, { index, count }: WorkerShare): Portfolio {
  const [forward, backward] = contextsFor(graph)
  const { trees } = forward
  const running: Record<Motion, FeatureSearch[]> = { push: [], pull: [] }
  function create(strategy: Strategy): Search {
    const [own, other] = strategy.motion === 'push' ? [forward, backward] : [backward, forward]
    const guide = strategy.aim === 'end' ? undefined : lineOfAny(running[other.motion], strategy.aim, strategy.seed)
    const aims = guide?.slice(0, 1) ?? other.roots
    const search = new FeatureSearch(own, strategy, progressFor(strategy, own, other, aims), aims[0]!.boxes)
    const line =
      strategy.inherits === 'nothing' ? undefined : lineOfAny(running[own.motion], strategy.inherits, strategy.seed)
    if (line) search.inherit(line.reverse().slice(0, Math.ceil(strategy.inheritedShare * line.length)))
    running[own.motion].push(search)
    return search
  }

  const entries: PortfolioEntry[] = []
  const usesFeatures = !isHuge(graph) && backward.roots.length > 0
  if (index === count - 1 || !usesFeatures) {
    const shares = graph.goals.length <= FEW_BOXES ? SMALL_LEVEL_SHARES : 1
    for (const context of [forward, backward])
      entries.push({ shares, firstTurn: 0, create: () => new BestFirst(context) })
  }
  for (let turn = 0; usesFeatures && turn < STRATEGIES_PER_WORKER; turn++) {
    entries.push({
      shares: 40 / (turn + 4),
      firstTurn: turn < 2 ? 0 : JOINING_WORK * turn,
      // Strategies are dealt out from a different worker each turn, so that each worker searches from both ends.
      create: () => create(strategyOf(turn * count + ((index + turn) % count))),
    })
  }
  return {
    entries,
    sharedBytes: () =>
      forward.pruner.bytes + backward.pruner.bytes + trees.from('push').bytes + trees.from('pull').bytes,
    forget(search) {
      for (const motion of ['push', 'pull'] as const) {
        trees.from(motion).trees.delete(search.tree)
        running[motion] = running[motion].filter((each) => each !== search)
      }
    },
  }
}
