import fc from 'fast-check'
import { expect, test } from 'vitest'
import { newRun } from '#engine/testing/runs'
import { LEVELS } from '../levels'
import { randomRooms, solvableByBreadthFirst } from '../testing/rooms'
import { rules, sokoban } from '.'
import { readBoard } from './board'
import { liveSquares } from './deadlock'
import { letterOf, readMoves, simulateMoves } from './lurd'
import { attemptsOf, findMeeting } from './meeting'
import { reachOf } from './reach'
import { opposite, ReverseLine } from './reverse'

const SOME = { numRuns: 40 }
const moveLists = fc.array(fc.constantFrom(...'lurdLURD'.split('')), { minLength: 30, maxLength: 120 })

test('undoing a reverse line gives its start, and its record makes it again', () => {
  fc.assert(
    fc.property(randomRooms, moveLists, (rows, moves) => {
      const [line, copy] = [new ReverseLine(readBoard(rows)), new ReverseLine(readBoard(rows))]
      const start = structuredClone(line.position)
      for (const move of moves) line.play(move)
      const end = structuredClone(line.position)
      copy.place(line.record.keeper)
      copy.play(line.record.moves)
      expect(copy.position).toEqual(end)
      while (line.undo().length > 0);
      expect(line.position).toEqual(start)
      while (line.redo().length > 0);
      expect(line.position).toEqual(end)
    }),
    SOME,
  )
})

test('a box can be pulled to just the squares that single steps can pull it to', () => {
  fc.assert(
    fc.property(randomRooms, (rows) => {
      const line = new ReverseLine(readBoard(rows))
      const [box] = line.board.boxes
      const [seen, expected] = [new Set<string>(), new Set<number>()]
      function explore(at: number) {
        const state = `${line.position.keeper} ${at}`
        if (seen.has(state)) return
        seen.add(state)
        if (at !== box) expected.add(at)
        for (const move of 'lurdLURD') {
          const [step] = line.play(move)
          if (step && (!step.pull || step.pull.push.to === at)) explore(step.pull?.to ?? at)
          if (step) line.undo()
        }
      }
      explore(box)
      const reach = reachOf(line.board, line.position, box, 'pull')
      expect(reach.squares).toEqual(expected)
      for (const square of expected) {
        const moves = reach.movesTo(square)
        expect(line.play(moves)).toHaveLength(moves.length)
        expect(line.position.boxes[square]).toBe(1)
        line.undo()
      }
    }),
    SOME,
  )
})

test('a meeting is always a solution', () => {
  fc.assert(
    fc.property(randomRooms, moveLists, moveLists, (rows, forward, backward) => {
      const run = newRun(rules, { rows })
      const { board } = run.state
      const line = new ReverseLine(board)
      for (const direction of readMoves(forward.join(''))) run.input(0, direction)
      for (const move of backward) line.play(move)
      const meeting = findMeeting(board, attemptsOf(run.state), line.steps)
      if (!meeting) return
      expect(simulateMoves(board, sokoban.start(board), meeting.forward + meeting.rest).solves).toBe(true)
      expect(solvableByBreadthFirst(rows)).toBe(true)
    }),
    SOME,
  )
})

test.each([20, 80, 149])('the halves of level %i meet, even after a restart, and not a pull sooner', (index) => {
  const { rows, solution } = LEVELS[index]
  const run = newRun(rules, { rows })
  const { board } = run.state
  const { steps } = simulateMoves(board, sokoban.start(board), solution)
  const middle = steps.findIndex(({ push }, at) => push && at >= steps.length / 2)
  for (const { direction } of steps.slice(0, middle)) run.input(0, direction)
  run.input(0, 'restart')

  const line = new ReverseLine(board)
  expect(line.place(steps.at(-1).to)).toBe(true)
  const live = liveSquares(line.board, 'pull')
  for (const { direction, push, to } of steps.slice(middle).reverse()) {
    expect(findMeeting(board, attemptsOf(run.state), line.steps)).toBeUndefined()
    expect(line.play(letterOf(opposite(direction), push !== undefined))).toHaveLength(1)
    if (push) expect(live[to]).toBe(1)
  }
  expect(line.place(board.keeper)).toBe(false)
  const { forward, rest } = findMeeting(board, attemptsOf(run.state), line.steps)
  expect(simulateMoves(board, sokoban.start(board), forward + rest).solves).toBe(true)
})

test('the same boxes with the keeper on their other side are no meeting', () => {
  const board = readBoard(['########', '#. $@  #', '########'])
  const wrongSide = readBoard(['########', '#.@$   #', '########'])
  const line = new ReverseLine(board)
  line.place(10)
  line.play('RR')
  expect(findMeeting(board, [[]], line.steps)).toEqual({ forward: '', rest: 'LL' })
  expect(findMeeting(wrongSide, [[]], line.steps)).toBeUndefined()
})
