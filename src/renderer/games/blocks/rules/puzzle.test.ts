import fc from 'fast-check'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { Session } from '#engine/session/session'
import { anyOf, testDeterminism } from '#engine/testing/determinism'
import { COURSES } from '../puzzles/courses'
import { play, playOn } from '../puzzles/testing'
import { nextRepeatAt, puzzleRules } from './puzzle'
import type { PuzzleSetup } from './puzzle-setup'
import { isGrounded } from './well'

const DOUBLE = COURSES.doubles['two-jobs']
const EMPTY: PuzzleSetup = { rows: [], queue: 'TIOJ', hasHold: true, goal: { kind: 'lines', count: 4 }, solution: [] }

test('a puzzle opens in play, and asks for no frames', () => {
  const session = new Session(play(DOUBLE), 0)
  expect([session.phase.value, session.ticking]).toEqual(['playing', false])
})

test.each([50, 0])(
  'with a soft drop of %i ms, a landed piece outlasts any wait and any number of turns',
  (softDrop) => {
    const run = play(EMPTY)
    run.input(0, 'handling', [1, 100, 0, softDrop])
    run.input(0, '+soft')
    for (let turns = 1; turns <= 40; turns++) run.input(turns * 30_000, 'cw')
    run.input(run.time + 30_000, '-soft')
    expect([run.state.placed, isGrounded(run.state.well, run.state.piece)]).toEqual([0, true])
  },
)

test('a held key repeats until the wall, and then needs no more waking', () => {
  const run = play(EMPTY)
  run.input(1000, '+left')
  expect(run.input(1169, 'repeat')).toBe(false)
  for (let at = nextRepeatAt(run.state); at !== undefined; at = nextRepeatAt(run.state)) run.input(at, 'repeat')
  expect(run.log.map(({ time }) => time)).toEqual([1000, 1170, 1220])
  expect(run.state.piece.x).toBe(0)
})

test('undo first lifts a lowered piece for free, and then takes back a locked one', () => {
  const run = play(DOUBLE, ['Z:'])
  const spawned = run.state.piece
  run.input(run.time, '+soft')
  run.input(run.time + 500, '-soft')
  run.input(run.time, 'undo')
  expect(run.state).toMatchObject({ piece: spawned, placed: 1, undos: 0 })
  run.input(run.time, 'undo')
  expect(run.state).toMatchObject({ placed: 0, undos: 1 })
  expect(run.input(run.time, 'undo')).toBe(false)
})

test('undo takes back the first piece’s hold', () => {
  const run = play(EMPTY)
  for (const action of ['hold', 'undo']) run.input(0, action)
  expect(run.state).toMatchObject({ piece: { type: 'T' }, hold: null, holdUsed: false })
})

test('running out of pieces does not end the run, and a restart forgets the undos', () => {
  const run = play(DOUBLE, ['Z:', 'T:'])
  expect([run.outcome, run.state.wait]).toEqual([undefined, { reason: 'no-pieces' }])
  for (const action of ['undo', 'restart']) run.input(run.time, action)
  expect(playOn(run, DOUBLE.solution).values).toMatchObject({ done: 1, undos: 0 })
})

test('a restart that is redone counts as an undo', () => {
  const run = play(DOUBLE, DOUBLE.solution)
  for (const action of ['restart', 'redo', 'redo']) run.input(run.time, action)
  expect([run.outcome, run.values.undos]).toEqual(['won', 1])
})

test('a win takes no more moves, but can be undone and redone', () => {
  const run = play({ ...DOUBLE, queue: 'ZTO' }, DOUBLE.solution)
  expect(run.input(run.time, 'drop')).toBe(false)
  run.input(run.time, 'undo')
  expect(run.outcome).toBeUndefined()
  run.input(run.time, 'redo')
  expect(run.outcome).toBe('won')
})

test.each([
  ['overlaps the stack', 'I'],
  ['locks above the well', 'O'],
])('one undo leads back from a piece that %s', (_name, first) => {
  const run = play({ ...EMPTY, queue: first + 'O'.repeat(13) }, Array<string>(13).fill('O:'))
  const { placed, over } = run.state
  expect([over, run.outcome]).toEqual([true, undefined])
  run.input(run.time, 'undo')
  expect(run.state).toMatchObject({ over: false, placed: placed - 1 })
})

test('a plain clear breaks a back-to-back chain, and a piece that clears nothing breaks a combo', () => {
  const chain = COURSES.backToBack['mini-link']
  expect(play(chain, chain.solution.slice(0, 1)).values.done).toBe(1)
  expect(play(chain, [chain.solution[0]!, 'T: cw left left left left']).values).toMatchObject({ lines: 5, done: 0 })
  const combo = COURSES.combos['four-wide']
  expect(play(combo, combo.solution.slice(0, 2)).values.done).toBe(2)
  expect(play(combo, [...combo.solution.slice(0, 2), 'S: left left left']).values.done).toBe(0)
})

test('only rows of garbage count as dug', () => {
  const { uncover } = COURSES.digging
  expect(play(uncover, uncover.solution.slice(0, 2)).values).toMatchObject({ lines: 2, done: 1 })
})

test.each<Partial<PuzzleSetup>>([
  { rows: ['GGGGGGGGGG'] },
  { rows: ['G.'] },
  { queue: '' },
  { queue: 'TX' },
  { solution: ['T: undo'] },
  { goal: { kind: 'spins', spins: [] } },
])('a setup with %j is refused', (change) => {
  expect(v.is(puzzleRules.setup, DOUBLE)).toBe(true)
  expect(v.is(puzzleRules.setup, { ...DOUBLE, ...change })).toBe(false)
})

testDeterminism<PuzzleSetup>({
  rules: puzzleRules,
  setups: fc.constantFrom(EMPTY, DOUBLE, COURSES.tucks['step-down'], COURSES.openers['dt-cannon']),
  inputs: anyOf(...'+left -left +right -right +soft -soft repeat cw ccw half hold drop undo redo restart'.split(' ')),
  runs: 10,
})
