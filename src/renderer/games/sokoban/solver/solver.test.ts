import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DIRECTIONS } from '#engine/rules/grid'
import { sokoban } from '../rules'
import { isOpen, readBoard, type Board } from '../rules/board'
import { pushesIn, simulateMoves } from '../rules/lurd'
import { hall, tiled, warehouse, windingRoad } from '../testing/large-boards'
import { randomRooms, solvableByBreadthFirst } from '../testing/rooms'
import { shorten, solve } from '.'
import { Budget } from './budget'
import { graphOf } from './core/level-graph'
import { PathFinder, pushesAlong } from './core/path-finder'
import { portfolioFor } from './search/portfolio'
import { runPortfolio } from './search/scheduler'

const AMPLE = { seconds: 20, megabytes: 256 }

const wins = (board: Board, moves: string) => simulateMoves(board, sokoban.start(board), moves).solves

/** Finds the fewest pushes by single steps through the real rules. */
function fewestPushes(board: Board): number {
  const position = sokoban.start(board)
  const seen = new Set<string>()
  for (let pushes = 1, layer = [[board.keeper, ...board.boxes]]; ; pushes++) {
    const following: number[][] = []
    for (const [keeper, ...boxes] of layer) {
      if (seen.size === seen.add([keeper, boxes].join()).size) continue
      position.keeper = keeper
      position.boxes.fill(0)
      for (const box of boxes) position.boxes[box] = 1
      for (const step of DIRECTIONS.flatMap((way) => sokoban.plan(board, position, way) ?? [])) {
        const moved = step.push ? boxes.with(boxes.indexOf(step.to), step.push.to).sort((a, b) => a - b) : boxes
        if (step.push && moved.every((box) => board.ground[box] === 'goal')) return pushes
        ;(step.push ? following : layer).push([step.to, ...moved])
      }
    }
    layer = following
  }
}

test('it solves just the rooms that a search with nothing pruned can solve', () => {
  fc.assert(
    fc.property(randomRooms, (rows) => {
      const board = readBoard(rows)
      const answer = solve(board, AMPLE)
      expect(answer.result).toBe(solvableByBreadthFirst(rows) ? 'solved' : 'unsolvable')
      if (answer.result === 'solved') expect(wins(board, answer.moves)).toBe(true)
    }),
    { numRuns: 3000, seed: 1 },
  )
})

test('each search is right on its own, where the first would otherwise answer for all', () => {
  fc.assert(
    fc.property(randomRooms, fc.noBias(fc.nat(60)), (rows, later) => {
      const board = readBoard(rows)
      const solvable = solve(board, AMPLE).result === 'solved'
      const graph = graphOf(board, new Budget(AMPLE))
      for (const index of [0, 1, 2 + (later % 8), 10 + later]) {
        const portfolio = portfolioFor(graph, { index: 0, count: 1 })
        const entry = portfolio.entries[index] ?? portfolio.entries[0]
        const line = runPortfolio(graph.budget, { ...portfolio, entries: [{ ...entry, firstTurn: 0 }] })
        expect(line !== undefined).toBe(solvable)
        if (line) expect(wins(board, new PathFinder(graph).toLurd(pushesAlong(graph, line)))).toBe(true)
      }
    }),
    { numRuns: 1000, seed: 1 },
  )
})

test('each of several workers gives the right answer', () => {
  fc.assert(
    fc.property(randomRooms, fc.integer({ min: 2, max: 8 }), fc.nat(), (rows, count, number) => {
      const { result } = solve(readBoard(rows), { ...AMPLE, worker: { index: number % count, count } })
      expect(result).toBe(solve(readBoard(rows), AMPLE).result)
    }),
    { numRuns: 300, seed: 1 },
  )
})

test('no crowded position that pulls can make from a solved one is called deadlocked', () => {
  const solved = [
    '#########',
    '#   #   #',
    '#  **   #',
    '# #* ** #',
    '#  * #  #',
    '##  **  #',
    '#@      #',
    '#########',
  ]
  const board = readBoard(solved)
  const steps = [-board.width, 1, board.width, -1]
  fc.assert(
    fc.property(fc.noBias(fc.array(fc.nat(3), { minLength: 300, maxLength: 300 })), (ways) => {
      let { keeper, boxes } = board
      for (const step of ways.map((way) => steps[way])) {
        if (!isOpen(board, keeper + step) || boxes.includes(keeper + step)) continue
        boxes = boxes.map((box) => (box === keeper - step ? keeper : box))
        keeper += step
      }
      expect(solve({ ...board, keeper, boxes }, AMPLE).result).toBe('solved')
    }),
    { numRuns: 300, seed: 1 },
  )
})

test('goals that a corral subsearch has emptied of their boxes do not make it a deadlock', () => {
  const rows = ['#######', '#**** #######', '#****.   $ @#', '#**** #######', '#**** #', '#######']
  expect(solve(readBoard(rows), AMPLE)).toEqual({ result: 'solved', moves: 'lLLLL' })
})

test('a level that starts solved needs a push', () => {
  const answer = solve(readBoard(['#######', '#     #', '#@*   #', '#     #', '#######']), AMPLE)
  expect(answer).toEqual({ result: 'solved', moves: expect.stringMatching(/[LURD]/) })
  expect(solve(readBoard(['#####', '#@* #', '#####']), AMPLE).result).toBe('unsolvable')
})

test.each([
  ['a hall', hall(80, 400)],
  ['a warehouse with one door', warehouse(60, 10)],
  ['a winding road', windingRoad(200, 3)],
  ['thousands of boxes beside their goals', tiled(200, ['$. ', '   '])],
  ['hundreds of rooms', tiled(120, ['### ###', '#     #', '# $ $ #', '   #   ', '# $  .#', '#.   .#', '### ###'])],
  ['boxes that start on goals', tiled(60, [' *   ', ' $$  ', '   ..', '     '])],
  ['cells that could shut the keeper in', tiled(60, ['##### ', '#  .  ', '# #$# ', '#   # ', '## ## ', '      '])],
  ['boxes whose only goal is nearer to another', tiled(50, ['###### ', '  $ .# ', '   $   ', ' .     ', '       '])],
])('it solves a large easy board: %s', (_name, rows) => {
  expect(solve(readBoard(rows), { ...AMPLE, work: 5e7 }).result).toBe('solved')
})

test('it gives up on time on the largest board, and reports progress meanwhile', () => {
  const board = readBoard(hall(255, 11_000))
  const [start, reports] = [performance.now(), [] as number[]]
  const answer = solve(board, { seconds: 1, megabytes: 2000, onProgress: (positions) => reports.push(positions) })
  expect(answer.result).toBe('gave-up')
  expect(performance.now() - start).toBeLessThan(2000)
  expect(reports.length).toBeGreaterThan(0)
  expect(reports.length).toBeLessThan(5)
})

test('when memory runs short, the largest search is dropped and another finishes', () => {
  const graph = graphOf(readBoard(hall(7, 2)), new Budget({ seconds: 20, megabytes: 4 }))
  const portfolio = portfolioFor(graph, { index: 0, count: 1 })
  const [hungry, patient] = [portfolio.entries[0].create(), portfolio.entries[2]]
  hungry.step = () => {
    graph.budget.chargeBytes(100_000)
    graph.budget.spend(10_000)
    return 'searching'
  }
  const entries = [
    { shares: 1, firstTurn: 0, create: () => hungry },
    { ...patient, shares: 1, firstTurn: 1e6 },
  ]
  expect(runPortfolio(graph.budget, { ...portfolio, entries })).toBeDefined()
})

test('it gives up when its memory is spent, and needs little for a small level', () => {
  expect(solve(readBoard(hall(255, 11_000)), { seconds: Infinity, megabytes: 8 }).result).toBe('gave-up')
  expect(solve(readBoard(hall(7, 2)), { seconds: Infinity, megabytes: 0.25 }).result).toBe('solved')
})

test('shortening nearly always gets a small room down to the fewest pushes, and never adds moves', () => {
  const excesses = fc.sample(randomRooms, { numRuns: 400, seed: 1 }).flatMap((rows) => {
    const board = readBoard(rows)
    const answer = solve(board, AMPLE)
    if (answer.result !== 'solved') return []
    const short = shorten(board, answer.moves, AMPLE)
    expect(wins(board, short)).toBe(true)
    expect(short.length).toBeLessThanOrEqual(answer.moves.length)
    expect(pushesIn(short)).toBeLessThanOrEqual(pushesIn(answer.moves))
    return pushesIn(short) - fewestPushes(board)
  })
  // The fewest pushes can take more moves than were given.
  expect(excesses.filter((excess) => excess > 0).length).toBeLessThan(0.03 * excesses.length)
})

test('shortening drops idle steps, mends capitals, and leaves alone what does not win', () => {
  const board = readBoard(['#######', '#     #', '#@ $ .#', '#######'])
  expect(shorten(board, 'udrlrrr', AMPLE)).toBe('rRR')
  expect(shorten(board, 'udrrr', { ...AMPLE, seconds: 0 })).toBe('udrRR')
  expect(shorten(board, 'udrrr', { ...AMPLE, megabytes: 0 })).toBe('udrRR')
  expect(shorten(board, 'rr', AMPLE)).toBe('rr')
})
