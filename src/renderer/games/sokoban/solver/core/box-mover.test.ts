import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readBoard } from '../../rules/board'
import { randomRooms } from '../../testing/rooms'
import { Budget } from '../budget'
import { BoxMover } from './box-mover'
import { graphOf, type LevelGraph, type Motion } from './level-graph'
import { MutablePosition, REACHED } from './mutable-position'

/** Describes each place that one box can be taken to, with a fresh flood after every single push or pull. */
function movesByFlooding(graph: LevelGraph, index: number, motion: Motion): string[] {
  const { next, start } = graph
  const position = new MutablePosition(graph)
  const found = new Map<string, string>()
  const waiting = [[start.boxes[index], start.keeper]]
  for (const [box, keeper] of waiting) {
    position.set({ boxes: start.boxes.with(index, box), keeper })
    const key = `${box} ${position.keeper}`
    if (found.has(key)) continue
    found.set(key, `${key} ${position.ends[REACHED]} ${position.labelRegions()}`)
    for (let side = 0; side < 4; side++) {
      const stand = next[4 * box + side]
      const [to, end] = motion === 'push' ? [next[4 * box + (side ^ 2)], box] : [stand, next[4 * stand + side]]
      if (position.regions[stand] === REACHED && !position.blocked[motion === 'push' ? to : end])
        waiting.push([to, end])
    }
  }
  return [...found.values()].slice(1).sort()
}

test('one analysis of the floor gives every box the moves, room and regions that flooding finds', () => {
  fc.assert(
    fc.property(randomRooms, fc.constantFrom<Motion>('push', 'pull'), (rows, motion) => {
      const graph = graphOf(readBoard(rows), new Budget({ seconds: 20, megabytes: 64 }))
      const [position, after, mover] = [new MutablePosition(graph), new MutablePosition(graph), new BoxMover(graph)]
      position.set(graph.start)
      const regions = position.labelRegions()
      mover.cuts.analyse(position.blocked, position.keeper)
      for (const [index, box] of graph.start.boxes.entries()) {
        mover.findMoreMoves(position, box, motion)
        const moves = Array.from(mover.boxSides.subarray(0, mover.count), (boxSide, found) => {
          after.set({ boxes: graph.start.boxes.with(index, boxSide >> 2), keeper: graph.next[boxSide] })
          const regionsAfter = regions - mover.regions[0] + mover.regions[found]
          return `${boxSide >> 2} ${after.keeper} ${mover.rooms[found]} ${regionsAfter}`
        })
        expect(moves.slice(1).sort()).toEqual(movesByFlooding(graph, index, motion))
      }
    }),
    { numRuns: 500, seed: 1 },
  )
})
