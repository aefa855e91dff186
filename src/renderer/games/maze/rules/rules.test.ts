import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { directionArgs } from '#engine/rules/puzzle'
import { anyOf, testDeterminism } from '#engine/testing/determinism'
import { newRun } from '#engine/testing/runs'
import { ALGORITHM_NAMES } from '../generator/algorithms'
import { generateMaze } from '../generator/generate'
import JOURNEY from '../levels/classic.json'
import { rules } from '.'
import { layoutOf } from './maze'
import { squareOf } from './nodes'
import { isTrapFree, explore } from './search'

const EVERY_IDEA = { rows: ['S !T  W  ', ' =t~~ WWH', '*  a AW  ', '1WWWWWW1F'] }

testDeterminism({
  rules,
  setups: fc.constantFrom(...JOURNEY, EVERY_IDEA, EVERY_IDEA, EVERY_IDEA, { race: true }, { race: true }),
  inputs: anyOf('up', 'down', 'left', 'right', 'right', 'down', 'undo', 'redo', 'restart'),
})

function played(rows: string[], ...actions: string[]) {
  const run = newRun(rules, { rows })
  for (const action of actions) run.input(0, action)
  return run
}

describe('the classic journey', () => {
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
})

describe('features', () => {
  test('a bridge is crossed straight over or under in one move, and only if the far side is open', () => {
    const rows = ['WW WWW', 'WS= FW', 'WW WWW']
    expect(played(rows, 'right').state.position).toMatchObject({ square: 9, moves: 1 })
    expect(played(['S=A', 'FWa'], 'right').values.moves).toBe(0)
    expect(played(['S~I~=W', 'WWWFWW'], 'right').state.position).toMatchObject({ square: 3, moves: 1 })
  })

  test('a switch swaps the barriers each time that it is stepped on, and an undo swaps them back', () => {
    const rows = ['!STF', 'WtWW']
    expect(played(rows, 'right').values.moves).toBe(0)
    expect(played(rows, 'left', 'right', 'down').values.moves).toBe(2)
    expect(played(rows, 'left', 'right', 'right', 'right').outcome).toBe('won')
    expect(played(rows, 'left', 'right', 'left', 'right', 'right').values.moves).toBe(4)
    expect(played(rows, 'left', 'undo', 'right').values.moves).toBe(0)
  })

  test('the hunter takes two steps, across before down, and stays where neither brings it nearer', () => {
    expect(played(['    H', '     ', 'S    ', 'F    '], 'right').state.position.hunter).toBe(2)
    expect(played(['   WH', '     ', 'S    ', 'F    '], 'right').state.position.hunter).toBe(8)
    expect(played(['S  WH', 'F    '], 'right').state.position.hunter).toBe(4)
    expect(played(['S  ~H', 'FWWWW'], 'right').state.position.hunter).toBe(4)
  })

  test('a fox that is caught cannot move until an undo, and one that reaches the finish is safe', () => {
    const rows = ['FS  H']
    expect(played(rows, 'right', 'left').state.position).toMatchObject({ square: 2, hunter: 2, moves: 1 })
    expect(played(rows, 'right', 'undo', 'left').outcome).toBe('won')
    expect(played(['SFH'], 'right').state.position.hunter).toBe(2)
  })

  test('the hunter goes back to its den once the fox is out of its range', () => {
    const hunterAfter = (count: number) =>
      played([`H WS${' '.repeat(20)}F`], ...Array(count).fill('right')).state.position.hunter
    expect([hunterAfter(13), hunterAfter(14)]).toEqual([1, 0])
  })

  test('the outside and a landmark stop the fox, and any finish wins', () => {
    expect(played(['_SL', 'WFW'], 'left', 'right').values.moves).toBe(0)
    expect(played(['F  SF'], 'right').values).toMatchObject({ moves: 1, shortest: 1 })
  })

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
