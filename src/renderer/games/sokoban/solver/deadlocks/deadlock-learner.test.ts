import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readBoard } from '../../rules/board'
import { Budget } from '../budget'
import { BoxMover } from '../core/box-mover'
import { graphOf, reverseOf, targetsOf, type GraphPosition, type LevelGraph, type Motion } from '../core/level-graph'
import { MutablePosition } from '../core/mutable-position'
import { Pruner } from './pruner'

const ROWS = ['########', '#  #   #', '# $  $ #', '#  #$# #', '## #   #', '#@. .. #', '#   #  #', '########']

/** Returns every position that single moves can make from these, with nothing pruned, by a key of its own. */
function positionsFrom(graph: LevelGraph, roots: GraphPosition[], motion: Motion): Map<string, GraphPosition> {
  const [position, mover, found] = [new MutablePosition(graph), new BoxMover(graph), new Map<string, GraphPosition>()]
  for (const each of roots) {
    position.set(each)
    const key = `${each.boxes.toSorted((a, b) => a - b).join()} ${position.keeper}`
    if (found.has(key)) continue
    found.set(key, each)
    for (let link = 0; link < 4 * each.boxes.length; link++) {
      const boxSide = 4 * each.boxes[link >> 2] + (link & 3)
      if (!mover.canMove(position, boxSide, motion)) continue
      const after = mover.advance(boxSide, motion)
      roots.push({ boxes: each.boxes.with(link >> 2, after >> 2), keeper: graph.next[after] })
    }
  }
  return found
}

test.each<Motion>(['push', 'pull'])('what is learned for a %s search is new, and never bars a solution', (motion) => {
  const graph = graphOf(readBoard(ROWS), new Budget({ seconds: 20, megabytes: 64 }))
  const [position, pruner] = [new MutablePosition(graph), new Pruner(graph, new BoxMover(graph), motion)]
  const withAnyKeeper = (boxes: readonly number[]): GraphPosition[] =>
    Array.from({ length: graph.size }, (_, keeper) => ({ boxes, keeper })).filter(
      ({ keeper }) => keeper > 0 && !boxes.includes(keeper),
    )
  const alive = positionsFrom(graph, withAnyKeeper(targetsOf(graph, motion)), reverseOf(motion))
  const met = [...positionsFrom(graph, withAnyKeeper(targetsOf(graph, reverseOf(motion))), motion).values()]
  const accepts = (each: GraphPosition): boolean => {
    position.set(each)
    return pruner.accepts(position)
  }
  const accepted = met.filter(accepts)
  for (const each of fc.sample(fc.noBias(fc.constantFrom(...accepted)), { numRuns: 300, seed: 1 })) {
    position.set(each)
    // A study is due only after the searches have done some work.
    graph.budget.spend(1e7)
    pruner.stillAccepts(position, each.keeper)
  }
  expect(accepted.some((each) => (position.set(each), pruner.patterns.matches(position, each.keeper)))).toBe(true)
  expect([...alive.values()].every(accepts)).toBe(true)
})
