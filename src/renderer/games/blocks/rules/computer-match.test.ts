import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { Run } from '#engine/session/run'
import { anyOf, testDeterminism } from '#engine/testing/determinism'
import { newRun } from '#engine/testing/runs'
import { playOut } from '../bot/match'
import { STRENGTHS } from '../bot/strengths'
import { computerMatchRules } from './computer-match'
import { timeInBreaks } from './computer-match-state'
import { garbageRowsIn } from './garbage'
import { GARBAGE_DELAY_MS } from './match-garbage'
import { STRENGTH_COUNT } from './match-options'
import { BEAT_MS, COUNT_FROM, OVERTIME_MS, RESULT_MS } from './match-rounds'
import { spawn } from './moves'
import { boardOf } from './state'
import { isEmpty, wellOf } from './well'

const BREAK_MS = RESULT_MS + COUNT_FROM * BEAT_MS

function given(strength = 3) {
  const run = newRun(computerMatchRules, { strength, firstTo: 2 })
  const events: string[] = []
  run.onEvent = ({ type }) => events.push(type)
  const press = (player: number, action: string) => run.input(run.time, action, [], player)
  const wait = (milliseconds: number) => run.advanceTo(run.time + milliseconds)
  function topOut(player: number) {
    while (!boardOf(run.state, player).over) press(player, 'drop')
    wait(1)
  }
  return { run, events, press, wait, topOut }
}

describe('determinism', () =>
  testDeterminism({
    rules: computerMatchRules,
    setups: fc.record({ strength: fc.integer({ min: 1, max: 7 }), firstTo: fc.integer({ min: 1, max: 3 }) }),
    inputs: anyOf('drop', 'drop', 'drop', 'drop', '+left', '-left', 'cw', 'hold', '+soft', '-soft'),
    runs: 4,
  }))

test.each([
  { losers: [2, 1, 2], outcome: 'won', winner: 1, roundsWon: 2, roundsLost: 1 },
  { losers: [1, 1], outcome: 'lost', winner: 2, roundsWon: 0, roundsLost: 2 },
])('a match is $outcome by two rounds, and not before', ({ losers, outcome, winner, roundsWon, roundsLost }) => {
  const { run, events, wait, topOut } = given()
  for (const loser of losers) {
    expect(run.outcome).toBeUndefined()
    topOut(loser)
    wait(BREAK_MS)
  }
  expect([run.outcome, run.winner, events.includes('won')]).toEqual([outcome, winner, outcome === 'won'])
  expect(run.values).toMatchObject({ roundsWon, roundsLost, round: losers.length })
})

test('a new round empties both wells and deals the same pieces, while the totals and the stats go on', () => {
  const { run, press, wait, topOut } = given()
  for (const action of ['cw', 'ccw']) press(1, action)
  topOut(1)
  const { score, pieces } = run.values
  expect(press(1, 'drop')).toBe(false)
  wait(BREAK_MS)
  const { state } = run
  expect([isEmpty(state.well), isEmpty(state.opponent.well), state.over]).toEqual([true, true, false])
  expect(state.queue).toEqual(state.opponent.queue)
  expect(run.values).toMatchObject({ score, pieces, faults: 1 })
  press(1, 'drop')
  expect([run.values.pieces, state.stats.presses]).toEqual([pieces + 1, pieces + 3])
  expect(state.stats.pace.reduce((sum, each) => sum + each)).toBe(pieces + 1)
})

test('the computer’s attack is announced, and rises only after its delay', () => {
  const { run, events, press, wait } = given()
  run.state.opponent.well = wellOf(['J.........', ...Array<string>(4).fill('JJJJJ.JJJJ')])
  spawn(run.state.opponent, 'I', { emit() {} })
  for (const action of ['cw', 'drop']) press(2, action)
  wait(1)
  press(1, 'drop')
  expect([events.includes('garbage-queued'), garbageRowsIn(run.state.well)]).toEqual([true, 0])
  wait(GARBAGE_DELAY_MS)
  press(1, 'drop')
  expect(garbageRowsIn(run.state.well)).toBe(4)
})

test('a long round goes into overtime', () => {
  const { run, events, wait } = given()
  wait(OVERTIME_MS)
  expect([events.at(-1), run.state.incoming, run.state.opponent.incoming]).toEqual(['overtime-began', [1], [1]])
})

test('against the weakest strength alone, the player takes a quarter of the garbage and the computer double', () => {
  const taken = (strength: number) =>
    given(strength).run.state.match.standings.map((each) => each.handicaps.garbageTaken)
  expect([taken(1), taken(2)]).toEqual([
    [25, 200],
    [100, 100],
  ])
})

test('the time between rounds is told apart from the time in play', () => {
  const { run, wait, topOut } = given()
  wait(999)
  topOut(1)
  const inPlay = Array.from({ length: 8 }, () => (wait(500), run.time - timeInBreaks(run.state)))
  expect(inPlay).toEqual([...Array<number>(7).fill(1000), 1200])
})

test('the pace is kept by the time in play, so that a break leaves no gap in it', () => {
  const { run, press, wait, topOut } = given()
  press(1, 'drop')
  topOut(2)
  wait(BREAK_MS + 500)
  press(1, 'drop')
  expect(run.state.stats.pace).toEqual([2])
})

test.each([100, RESULT_MS + 100])('a match that is saved %i ms into a break goes on as it would have', (into) => {
  const { run, wait, topOut } = given()
  topOut(2)
  wait(into)
  const { header, log, time } = run
  const continued = Run.restore(computerMatchRules, { header, log, time, snapshot: run.snapshot() })
  for (const each of [run, continued]) each.input(each.time + BREAK_MS, 'drop')
  expect([continued.state, continued.values.pieces]).toEqual([run.state, 1])
})

test('the computer plays on in each round, and the match replays with no bot', () => {
  const { run } = given()
  playOut(run, [{ ...STRENGTHS[0], noise: 100_000, pieceMs: 300 }, STRENGTHS[2]], () => run.state.match.round === 2)
  const placed = run.valuesOf(2).pieces
  playOut(run, [{ ...STRENGTHS[0], noise: 100_000, pieceMs: 300 }, STRENGTHS[2]], () => false)
  expect([run.outcome, run.valuesOf(2).pieces > placed]).toEqual(['lost', true])
  expect(Run.restore(computerMatchRules, run).state).toEqual(run.state)
})

test('a setup must name one of the strengths, and a length that can be played', () => {
  const accepts = (strength: number, firstTo: number) => v.is(computerMatchRules.setup, { strength, firstTo })
  expect(STRENGTHS).toHaveLength(STRENGTH_COUNT)
  expect([accepts(7, 7), accepts(8, 1), accepts(0, 1), accepts(1, 0), accepts(1, 8)]).toEqual([
    true,
    false,
    false,
    false,
    false,
  ])
})
