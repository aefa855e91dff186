import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { directionArgs } from '#engine/rules/puzzle'
import { anyOf, testDeterminism } from '#engine/testing/determinism'
import { newRun } from '#engine/testing/runs'
import JOURNEY from '../journey.json'
import { rules } from '.'
import { ALGORITHM_NAMES } from './algorithms'
import { generateMaze } from './generate'
import { layoutOf, squareOf } from './maze'
import { difficultyOf, isTrapFree, explore } from './search'

testDeterminism({
  rules,
  setups: fc.constantFrom(...JOURNEY, { race: true }, { race: true }),
  inputs: anyOf('up', 'down', 'left', 'right', 'right', 'down', 'undo', 'redo', 'restart'),
})

function played(rows: string[], ...actions: string[]) {
  const run = newRun(rules, { rows })
  for (const action of actions) run.input(0, action)
  return run
}

describe('the journey', () => {
  test('opens with the first maze, where Left does nothing and the shortest way is 47', () => {
    expect(played(JOURNEY[0].rows, 'left').values).toMatchObject({ moves: 0, shortest: 47 })
    expect(JOURNEY[0].rows[9]).toBe('S     W W W W W W WWW')
  })

  test('has 40 mazes, each won in its par by the real rules, with no trap and every gem in reach', () => {
    expect(JOURNEY).toHaveLength(40)
    for (const setup of JOURNEY) {
      const run = newRun(rules, setup)
      const { board } = run.state
      const reached = explore(board)
      run.input(0, 'walk', directionArgs(reached.directionsTo(board.finish)))
      expect([run.outcome, run.values.moves, isTrapFree(board)]).toEqual(['won', board.shortest, true])
      expect(new Set(reached.nodes.map(squareOf).filter((square) => board.tiles[square] === '*')).size).toBe(board.gems)
    }
  })

  test.each([
    [1, /./],
    [2, /A/],
    [3, /~/],
    [4, /1/],
  ])('world %i has its feature in every maze, and gets harder', (world, feature) => {
    const mazes = JOURNEY.slice(8 * world, 8 * world + 8)
    expect(mazes.filter(({ rows, dark }) => !feature.test(rows.join('')) || (world === 1 && !dark))).toEqual([])
    const difficulties = mazes.map(({ rows }) => difficultyOf(layoutOf(rows)))
    expect(difficulties).toEqual(difficulties.toSorted((a, b) => a - b))
  })
})

describe('features', () => {
  test('a door needs its key, and an undo puts the key back', () => {
    expect(played(['aSAF'], 'right').values.moves).toBe(0)
    expect(played(['aSAF'], 'left', 'right', 'right', 'right').outcome).toBe('won')
    expect(played(['aSAF'], 'left', 'undo', 'right').values.moves).toBe(0)
  })

  test('ice slides to a wall or to firm ground, in one move', () => {
    expect(played(['S~~~W', 'WWWFW'], 'right').state.position).toMatchObject({ square: 3, moves: 1 })
    expect(played(['S~~  F'], 'right').state.position.square).toBe(3)
  })

  test('a portal leads to its twin, and a gate one way', () => {
    expect(played(['S1W1F'], 'right', 'right').outcome).toBe('won')
    expect(played(['S> F'], 'right', 'left', 'right', 'left').state.position).toMatchObject({ square: 2, moves: 2 })
  })

  test('a gate into a dead end is a trap', () =>
    expect([isTrapFree(layoutOf([' <SF'])), isTrapFree(layoutOf(['  SF']))]).toEqual([false, true]))
})

const cells = fc.record({ width: fc.integer({ min: 2, max: 24 }), height: fc.integer({ min: 2, max: 24 }) })

test.each(ALGORITHM_NAMES)('%s gives a perfect maze at any size, and the same for the same seed', (algorithm) => {
  fc.assert(
    fc.property(cells, fc.string(), (size, seed) => {
      const rows = generateMaze({ cells: size, algorithm }, seed)
      const layout = layoutOf(rows)
      // A tree on n cells has n - 1 passages, and then there are the start and the finish.
      const floor = 2 * size.width * size.height + 1
      expect([layout.width, layout.tiles.replaceAll('W', '').length, explore(layout).nodes.length]).toEqual([
        2 * size.width + 1,
        floor,
        floor,
      ])
      expect(generateMaze({ cells: size, algorithm }, seed)).toEqual(rows)
    }),
    {
      examples: [
        [{ width: 2, height: 2 }, ''],
        [{ width: 200, height: 2 }, ''],
      ],
    },
  )
})

test('a maze with loops and every feature is always trap-free', () => {
  fc.assert(
    fc.property(
      cells,
      fc.constantFrom(...ALGORITHM_NAMES),
      fc.constantFrom(0, 20),
      fc.string(),
      (size, algorithm, loops, seed) =>
        isTrapFree(
          layoutOf(
            generateMaze({ cells: size, algorithm, loops, doors: 2, iceRooms: 1, portals: 1, gates: 2, gems: 3 }, seed),
          ),
        ),
    ),
    { numRuns: 25 },
  )
})

test('a time attack counts its mazes, and ends on the three minutes', () => {
  const run = newRun(rules, { race: true })
  for (const time of [1000, 2000, 179_999, 180_001])
    run.input(time, 'walk', directionArgs(explore(run.state.board).directionsTo(run.state.board.finish)))
  expect([run.outcome, run.time, run.values.mazes]).toEqual(['won', 180_000, 3])
})
