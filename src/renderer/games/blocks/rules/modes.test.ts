import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Session } from '#engine/session/session'
import { newRun } from '#engine/testing/runs'
import { rules } from '.'
import { handlingChange } from './handling'
import type { Setup } from './modes'
import { spawn } from './moves'
import { shortestPath } from './paths'
import { cellsOf, type PieceType } from './pieces'
import { attackOf } from './scoring'
import type { State } from './state'
import { landed, wellOf } from './well'

const NINE = 'GGGGGGGGG.'

function given(setup: Setup, handling?: object) {
  const run = newRun(rules, setup)
  const state = run.state as State
  if (handling) run.input(0, 'handling', handlingChange(state.handling, { custom: 1, ...handling }))
  const press = (...actions: string[]) => actions.map((action) => run.input(run.time, action))
  function deal(type: PieceType, rows = state.well.slice(20)) {
    state.well = wellOf(rows)
    spawn(state, type, { emit() {} })
  }
  /** Clears `lines` rows with an upright I in the last column. */
  function clear(lines: number) {
    deal('I', [...Array(lines).fill(NINE), 'G........G'])
    press('cw', '+right')
    run.advanceTo(run.time + 500)
    press('-right', 'drop')
  }
  const left = () => Math.min(...cellsOf(state.piece).map(({ x }) => x))
  return {
    run,
    state,
    press,
    deal,
    clear,
    left,
    wait: (milliseconds: number) => run.advanceTo(run.time + milliseconds),
  }
}

describe('custom handling', () => {
  test('DAS and ARR are exact to the millisecond at any frame rate', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 300 }),
        fc.integer({ min: 1, max: 100 }),
        fc.integer({ min: 4, max: 60 }),
        fc.boolean(),
        (das, arr, frameMs, early) => {
          const { run, deal, left } = given({ mode: 'sprint' }, { das, arr })
          deal('O')
          const session = new Session(run, 0)
          session.resume(-5000)
          session.frame(0)
          const release = 7 + das + arr - Number(early)
          session.input(7, '+left')
          for (let now = 7 + frameMs; now < release; now += frameMs) session.frame(now)
          session.input(release, '-left')
          expect(left()).toBe(early ? 2 : 1)
        },
      ),
    )
  })

  test('ARR 0 reaches the wall at once, and carries the next piece there after the DAS cut', () => {
    const { press, deal, wait, left } = given({ mode: 'sprint' }, { das: 80, arr: 0, dasCut: 30 })
    deal('O')
    press('+left')
    wait(79)
    expect(left()).toBe(3)
    wait(1)
    expect(left()).toBe(0)
    press('drop')
    wait(29)
    expect(left()).toBeGreaterThan(2)
    wait(1)
    expect(left()).toBe(0)
  })

  test('an instant soft drop lands without locking, and scores its rows', () => {
    const { state, press, deal } = given({ mode: 'sprint' }, { softDrop: 0 })
    deal('O')
    press('+soft')
    expect([state.piece.y, state.placed, state.score]).toEqual([38, 0, 19])
  })

  test.each([1, 0])('with buffer %i, a held turn and hold carry into the next piece', (buffer) => {
    const { state, press } = given({ mode: 'sprint' }, { buffer })
    press('+hold', '+cw', 'drop')
    expect([state.piece.rotation, state.holdUsed]).toEqual([buffer, buffer === 1])
  })

  test('the guard refuses a second hard drop for its time', () => {
    const { press, wait } = given({ mode: 'sprint' }, { dropGuard: 100 })
    expect(press('drop', 'drop')).toEqual([true, false])
    wait(100)
    expect(press('drop')).toEqual([true])
  })

  test('a half turn kicks up off the floor', () => {
    const { state, press, deal } = given({ mode: 'sprint' }, { softDrop: 0 })
    deal('T')
    press('+soft', '-soft', 'half')
    expect(state.piece).toEqual({ type: 'T', rotation: 2, x: 3, y: 37 })
  })
})

test('a sprint ends at 40 lines, with a split for each ten', () => {
  const { run, clear } = given({ mode: 'sprint' })
  for (let quads = 0; quads < 10; quads++) clear(4)
  expect([run.outcome, run.values]).toMatchObject([
    'won',
    { level: 1, split1: 1500, split2: 2500, split3: 4000, split4: 5000 },
  ])
})

test('ultra ends on the two minutes', () => {
  const { run, state, wait } = given({ mode: 'ultra' })
  while (!run.outcome) {
    state.well = wellOf()
    wait(7001)
  }
  expect([run.outcome, run.time]).toEqual(['won', 120_000])
})

test('a dig shows ten rows, with no hole over another', () => {
  const { run, state } = given({ mode: 'dig', rows: 18 })
  const holes = state.well.slice(-10).map((row) => row.indexOf('.'))
  expect([run.values.left, state.well.filter((row) => row.includes('G')).length]).toEqual([18, 10])
  expect(holes.filter((hole, row) => hole === holes[row - 1])).toEqual([])
})

describe('zen', () => {
  test('cannot be lost, and each piece can be undone and redone', () => {
    const { run, state, press } = given({ mode: 'zen', speed: 0, minutes: 0 })
    const facts = () => structuredClone([state.well, state.piece, state.queue, state.hold, state.score])
    const seen = [facts()]
    for (let piece = 0; piece < 60; piece++) seen.push((press(...(piece % 3 ? [] : ['hold']), 'drop'), facts()))
    expect(run.outcome).toBeUndefined()
    for (const earlier of seen.toReversed().slice(1)) expect((press('undo'), facts())).toEqual(earlier)
    expect(press('undo')).toEqual([false])
    for (const later of seen.slice(1)) expect((press('redo'), facts())).toEqual(later)
  })

  test('its timer waits for the falling piece', () => {
    const { run, press, wait } = given({ mode: 'zen', speed: 0, minutes: 10 })
    wait(700_000)
    expect(run.outcome).toBeUndefined()
    press('drop')
    expect(run.outcome).toBe('won')
  })
})

describe('versus', () => {
  test.each([
    [{ lines: 1 }, 0],
    [{ lines: 2 }, 1],
    [{ lines: 3 }, 2],
    [{ lines: 4 }, 4],
    [{ lines: 4, backToBack: true }, 5],
    [{ lines: 1, spin: 'mini' }, 0],
    [{ lines: 2, spin: 'mini' }, 1],
    [{ lines: 0, spin: 'full' }, 0],
    [{ lines: 3, spin: 'full' }, 6],
    [{ lines: 1, combo: 1 }, 0],
    [{ lines: 1, combo: 2 }, 1],
    [{ lines: 1, combo: 10 }, 4],
    [{ lines: 1, combo: 11 }, 5],
    [{ lines: 4, perfect: true, combo: 4 }, 10],
  ])('%j sends %i', (clear, lines) =>
    expect(attackOf({ spin: 'none', backToBack: false, combo: 0, perfect: false, ...clear })).toBe(lines),
  )

  test('an attack cancels first, and the rest rises after a lock that clears nothing', () => {
    const { state, press, clear } = given({ mode: 'versus', strength: 1 })
    state.incoming = [3]
    clear(4)
    expect([state.incoming, state.opponent.incoming]).toEqual([[], [1]])
    state.incoming = [1, 4]
    clear(3)
    expect(state.incoming).toEqual([3])
    press('drop')
    expect([state.incoming, state.well.slice(-3).join('').replaceAll('.', '').length]).toEqual([[], 27])
  })

  test('garbage that pushes a cell out of the hidden rows ends the run', () => {
    const { run, state, press } = given({ mode: 'versus', strength: 1 })
    state.incoming = [40]
    press('drop')
    expect(run.outcome).toBe('lost')
  })
})

describe('finesse', () => {
  const path = (type: PieceType, rotation: number, x: number) =>
    shortestPath(wellOf(), landed(wellOf(), { type, rotation, x, y: 20 }), false)

  test('the search gives the known counts for an O and an upright I', () => {
    expect([0, 1, 2, 3, 4, 5, 6, 7, 8].map((x) => path('O', 0, x).length)).toEqual([1, 2, 2, 1, 0, 1, 2, 2, 1])
    expect([-2, -1, 0, 1, 2, 3, 4, 5, 6, 7].map((x) => path('I', 1, x).length)).toEqual([2, 2, 2, 2, 1, 1, 2, 2, 2, 2])
  })

  test('the mode sends a wasteful piece back with the shortest path, and locks it once that is followed', () => {
    const { state, press, deal, wait } = given({ mode: 'finesse' })
    deal('O')
    press(...Array(4).fill(['+left', '-left']).flat(), 'drop')
    expect([state.placed, state.stats.faults, state.lesson.path, state.piece.x]).toEqual([0, 1, ['wallLeft'], 4])
    press('+left')
    wait(500)
    press('-left', 'drop')
    expect([state.placed, state.stats.faults, state.lesson]).toEqual([1, 1, null])
  })
})
