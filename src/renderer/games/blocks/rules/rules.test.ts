import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { anyOf, testDeterminism } from '#engine/testing/determinism'
import { newRun } from '#engine/testing/runs'
import { rules } from '.'
import { spawn, nextPieceType } from './moves'
import { cellsOf, PIECE_TYPES, type PieceType, type Piece } from './pieces'
import { spinOf, turned } from './rotation'
import { pointsFor } from './scoring'
import { speedAt } from './speed'
import type { State } from './state'
import { landed, wellOf } from './well'

/** Starts a run in which a piece of this type has just spawned over these rows. */
function given(type: PieceType, rows: string[] = [], startLevel = 1) {
  const run = newRun(rules, { mode: 'marathon', startLevel })
  const state = run.state as State
  state.well = wellOf(rows)
  spawn(state, type, { emit() {} })
  const press = (...actions: string[]) => actions.forEach((action) => run.input(run.time, action))
  const tap = (side: string, count = 1) => Array.from({ length: count }, () => press(`+${side}`, `-${side}`))
  /** Soft-drops until the piece lands, and lets go. */
  function land() {
    press('+soft')
    while (state.lockAt === null) run.advanceTo(run.time + 1)
    press('-soft')
  }
  const wait = (milliseconds: number) => run.advanceTo(run.time + milliseconds)
  const filled = () => state.well.join('').replaceAll('.', '').length
  return { run, state, press, tap, land, wait, filled }
}

testDeterminism({
  rules,
  setups: fc.oneof(
    fc.record({ mode: fc.constant('marathon'), startLevel: fc.integer({ min: 1, max: 13 }) }),
    fc.constantFrom(
      { mode: 'zen', speed: 5, minutes: 10 },
      { mode: 'dig', rows: 18 },
      { mode: 'versus', strength: 1 },
      { mode: 'finesse' },
      { mode: 'ultra' },
    ),
  ),
  inputs: fc.oneof(
    {
      weight: 20,
      arbitrary: anyOf(
        ...'+left -left +right -right +soft -soft +cw -cw ccw half drop +hold -hold undo redo'.split(' '),
      ),
    },
    {
      weight: 1,
      arbitrary: fc
        .array(fc.constantFrom(0, 1, 40), { minLength: 6, maxLength: 6 })
        .map((args) => ['handling', 1, ...args]),
    },
  ),
})

describe('pieces', () => {
  test('come in bags of seven, with five always in view', () => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const state = rules.start({ mode: 'marathon', startLevel: 1 }, seed)
        const drawn = [state.piece.type, ...Array.from({ length: 27 }, () => nextPieceType(state))]
        for (let bag = 0; bag < 28; bag += 7) expect(new Set(drawn.slice(bag, bag + 7)).size).toBe(7)
        expect(state.queue.length).toBeGreaterThanOrEqual(5)
      }),
    )
  })

  test.each(PIECE_TYPES)('%s appears in its columns and falls one row at once', (type) => {
    const cells = cellsOf(given(type).state.piece)
    const columns = [...new Set(cells.map(({ x }) => x))].sort((a, b) => a - b)
    expect(columns).toEqual(type === 'I' ? [3, 4, 5, 6] : type === 'O' ? [4, 5] : [3, 4, 5])
    expect(Math.max(...cells.map(({ y }) => y))).toBe(20)
  })

  test('kick off a wall and off the floor, and an O stays put', () => {
    expect(turned(wellOf(), { type: 'T', rotation: 1, x: -1, y: 30 }, 1)).toEqual({
      piece: { type: 'T', rotation: 2, x: 0, y: 30 },
      kick: 1,
    })
    expect(turned(wellOf(), { type: 'I', rotation: 0, x: 3, y: 38 }, 1)).toEqual({
      piece: { type: 'I', rotation: 1, x: 4, y: 36 },
      kick: 4,
    })
    expect(turned(wellOf(), { type: 'O', rotation: 0, x: 0, y: 38 }, -1)?.piece).toMatchObject({ x: 0, y: 38 })
  })
})

describe('speed', () => {
  test.each([
    [1, { gravity: 800, softDrop: 50, lockDelay: 500, das: 170, arr: 50 }],
    [4, { gravity: 370, softDrop: 50, lockDelay: 470, das: 147, arr: 43 }],
    [10, { gravity: 65, softDrop: 32, lockDelay: 410, das: 100, arr: 30 }],
    [40, { gravity: 33, softDrop: 16, lockDelay: 350, das: 100, arr: 30 }],
  ])('at level %i', (level, speed) => expect(speedAt(level)).toEqual(speed))

  test('gravity and auto-shift are exact to the millisecond', () => {
    const { state, press, wait } = given('T')
    press('+right')
    const seen = [169, 1, 49, 1, 579, 1].map((gap) => (wait(gap), [state.piece.x, state.piece.y]))
    expect(seen).toEqual([
      [4, 19],
      [5, 19],
      [5, 19],
      [6, 19],
      [7, 19],
      [7, 20],
    ])
  })

  test('the level is the start level and one for every ten lines, and a clear uses the level before it', () => {
    const { run, state, press } = given('I', ['#.........', '###....###'], 5)
    state.lines = 9
    press('drop')
    expect(run.values).toMatchObject({ level: 6, lines: 10, score: 2 * 19 + 100 * 5 })
  })
})

describe('locking', () => {
  test('comes after the lock delay, which a shift restarts', () => {
    const { tap, land, wait, filled } = given('T')
    land()
    wait(499)
    tap('left')
    wait(499)
    expect(filled()).toBe(0)
    wait(1)
    expect(filled()).toBe(4)
  })

  test('comes at once when the 15 restarts are used', () => {
    const { tap, land, filled } = given('O')
    land()
    for (let shift = 0; shift < 14; shift++) tap(shift % 2 ? 'left' : 'right')
    expect(filled()).toBe(0)
    tap('right')
    expect(filled()).toBe(4)
  })

  test('has its restarts restored by a new lowest row, and not used by a shift that fails', () => {
    const { state, tap, land } = given('O', ['....##....'])
    land()
    tap('left', 2)
    expect(state.resetsLeft).toBe(13)
    land()
    expect(state.resetsLeft).toBe(15)
    tap('left', 8)
    expect(state.resetsLeft).toBe(13)
  })

  test('ends the run wholly above the well, but not partly', () => {
    const tower = (height: number) => Array<string>(height).fill('#.........')
    const [partly, wholly] = [19, 20].map((height) => {
      const { run, state, press } = given('O', tower(height))
      state.piece = { ...state.piece, x: 0, y: 17 }
      press('drop')
      return run.outcome
    })
    expect([partly, wholly]).toEqual([undefined, 'lost'])
  })

  test('ends the run when a piece from hold overlaps the stack', () => {
    const { run, state, press } = given('O', Array<string>(21).fill('......#...'))
    state.hold = 'I'
    press('hold')
    expect(run.outcome).toBe('lost')
  })
})

describe('scoring', () => {
  const plain = { lines: 0, spin: 'none', backToBack: false, combo: 0, perfect: false } as const
  test.each([
    [{ lines: 1 }, 100],
    [{ lines: 2 }, 300],
    [{ lines: 3 }, 500],
    [{ lines: 4 }, 800],
    [{ spin: 'mini' }, 100],
    [{ spin: 'mini', lines: 1 }, 200],
    [{ spin: 'mini', lines: 2 }, 400],
    [{ spin: 'full' }, 400],
    [{ spin: 'full', lines: 1 }, 800],
    [{ spin: 'full', lines: 3 }, 1600],
    [{ lines: 4, backToBack: true, combo: 2 }, 1300],
    [{ lines: 1, perfect: true }, 900],
    [{ lines: 3, perfect: true }, 2300],
    [{ lines: 4, perfect: true }, 2800],
    [{ lines: 4, perfect: true, backToBack: true }, 4400],
  ] as const)('%o is %i a level', (clear, points) => expect(pointsFor({ ...plain, ...clear }, 3)).toBe(3 * points))

  test('a T-spin double, played with keys', () => {
    const { state, press, land } = given('T', ['####......', '###...####', '####.#####'])
    press('cw')
    land()
    const before = state.score
    press('cw', 'drop')
    expect([state.lines, state.score - before]).toEqual([2, 1200])
  })

  test('a T is a spin only after a turn, and a mini unless it points at both corners or took the last kick', () => {
    const well = wellOf(['#.........', '...#######'])
    const piece: Piece = { type: 'T', rotation: 0, x: 0, y: 38 }
    expect([null, 1, 4].map((kick) => spinOf(well, piece, kick))).toEqual(['none', 'mini', 'full'])
    expect(spinOf(wellOf(), piece, 1)).toBe('none')
  })

  test('back-to-back and combos last as long as they should', () => {
    const { state, press } = given('I', Array<string>(19).fill('#########.'))
    function drop(piece: Piece) {
      const before = state.score
      state.piece = landed(state.well, piece)
      press('drop')
      return state.score - before
    }
    const upright: Piece = { type: 'I', rotation: 1, x: 7, y: 5 }
    expect([drop(upright), drop(upright), drop({ type: 'O', rotation: 0, x: 0, y: 5 }), drop(upright)]).toEqual([
      800, 1250, 0, 1200,
    ])
    state.well = wellOf(['########..', '#########.', '#########.'])
    expect([drop({ type: 'O', rotation: 0, x: 8, y: 5 }), state.difficult]).toEqual([2 * (100 + 50), false])
  })

  test('soft drop is 1 a row and hard drop 2, at any level', () => {
    const { state, press } = given('O', [], 9)
    press('+soft', '-soft', 'drop')
    expect(state.score).toBe(1 + 2 * 18)
  })
})

describe('faults that players report in other games of this kind', () => {
  test('with both directions held the newer wins, and the older resumes on its release', () => {
    const { state, press, wait } = given('T')
    press('+left', '+right')
    wait(400)
    expect(state.piece.x).toBe(7)
    press('-right')
    wait(600)
    expect(state.piece.x).toBe(0)
  })

  test('a shift in the same millisecond as a hard drop moves the next piece', () => {
    const { state, press } = given('O')
    state.queue[0] = 'T'
    press('drop', '+left')
    expect([state.well.at(-1), state.piece.x]).toEqual(['....OO....', 2])
  })

  test('a turn right after hold is not lost, and a second hold does nothing', () => {
    const { state, press } = given('O')
    state.queue[0] = 'T'
    press('hold', 'cw')
    const after = structuredClone(state)
    expect([state.hold, state.piece.type, state.piece.rotation]).toEqual(['O', 'T', 1])
    press('hold')
    expect(state).toEqual(after)
  })

  test('spinning against a wall does not stop the fall', () => {
    fc.assert(
      fc.property(fc.constantFrom(...PIECE_TYPES), fc.constantFrom('cw', 'ccw'), (type, direction) => {
        const { press, wait, filled } = given(type)
        press('+left')
        for (let turns = 0; turns < 400 && filled() === 0; turns++) {
          wait(50)
          press(direction)
        }
        expect(filled()).toBe(4)
      }),
    )
  })

  test('a clear does not delay the next piece, so a save or a pause in its flash loses nothing', () => {
    const { run, state, press } = given('I', ['#.........', '###....###'])
    const [next] = state.queue
    press('drop')
    expect([run.time, state.lines, state.well.at(-1), state.piece.type]).toEqual([0, 1, '#.........', next])
  })
})
