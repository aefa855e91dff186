import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DIRECTIONS } from '#engine/rules/grid'
import { directionArgs } from '#engine/rules/puzzle'
import { newRun } from '#engine/testing/runs'
import { randomRooms, solvableByBreadthFirst } from '../testing/rooms'
import { rules, sokoban } from '.'
import { readBoard } from './board'
import { liveSquares, lostBoxes } from './deadlock'
import { reachOf } from './reach'

test('a box’s reach is just where single steps can take it, and one undo takes back the whole move', () => {
  fc.assert(
    fc.property(randomRooms, (rows) => {
      const run = newRun(rules, { rows })
      const { board, position } = run.state
      const [box] = board.boxes
      const [seen, expected] = [new Set([`${board.keeper} ${box}`]), new Set<number>()]
      for (const each of seen) {
        const [keeper, at] = each.split(' ').map(Number)
        const boxes = position.boxes.with(box, 0).with(at, 1)
        for (const step of DIRECTIONS.map((way) => sokoban.plan(board, { ...position, keeper, boxes }, way))) {
          if (step && (!step.push || step.to === at)) seen.add(`${step.to} ${step.push?.to ?? at}`)
        }
        if (at !== box) expected.add(at)
      }
      const reach = reachOf(board, position, box)
      expect(reach.squares).toEqual(expected)
      for (const square of expected) {
        run.input(0, 'walk', directionArgs(reach.wayTo(square)))
        expect(position.boxes[square] === 1 || run.outcome === 'won').toBe(true)
        run.input(0, 'undo')
        expect(position).toEqual(sokoban.start(board))
      }
    }),
    { numRuns: 300 },
  )
})

const lostIn = (rows: string[]) => {
  const board = readBoard(rows)
  return lostBoxes(board, liveSquares(board), sokoban.start(board)).length
}

test('a corner, a bare wall and a frozen pair are warned of', () => {
  expect(lostIn(['#####', '#$ @#', '#  .#', '#####'])).toBe(1)
  expect(lostIn(['#####', '# $ #', '#@. #', '#   #', '#####'])).toBe(1)
  expect(lostIn(['########', '#. $$ .#', '#  @   #', '########'])).toBe(2)
})

test('a position that can be won is never warned of', () => {
  fc.assert(
    fc.property(randomRooms, (rows) => lostIn(rows) === 0 || !solvableByBreadthFirst(rows)),
    { numRuns: 1000 },
  )
})
