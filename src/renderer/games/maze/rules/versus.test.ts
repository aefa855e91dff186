import fc from 'fast-check'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { DIRECTIONS } from '#engine/rules/grid'
import { range } from '#engine/rules/numbers'
import { directionArgs } from '#engine/rules/puzzle'
import { anyOf, testDeterminism } from '#engine/testing/determinism'
import { newRun } from '#engine/testing/runs'
import { otherPlayer } from '#shared/stored/players'
import { SKILLS, versusBots } from '../testing/bots'
import { nodeOf } from './nodes'
import { explore } from './search'
import { NO_HANDICAP, runnerOf, sideOf, versusRules } from './versus'

const handicap = fc.record({ headStart: fc.integer({ min: 0, max: 12 }), mazeSize: fc.integer({ min: 40, max: 100 }) })
const setups = fc.record({ minutes: fc.constant(1), handicaps: fc.tuple(handicap, handicap) })

testDeterminism({
  rules: versusRules,
  setups,
  inputs: anyOf('up', 'down', 'left', 'right', 'right', 'down', 'undo'),
  runs: 12,
})

function given(first = {}, second = {}) {
  const handicaps = [
    { ...NO_HANDICAP, ...first },
    { ...NO_HANDICAP, ...second },
  ]
  const run = newRun(versusRules, { minutes: 1, handicaps })
  const mazeOf = (player) => runnerOf(run.state, player).board
  /** Walks some steps towards the lantern, or all the way. */
  function advance(player, steps = Infinity) {
    const { board, position } = runnerOf(run.state, player)
    const way = explore(board, nodeOf(position.square, 0)).directionsTo(board.finish).slice(0, steps)
    run.input(run.time + 100, 'walk', directionArgs(way), player)
    return way
  }
  const finish = () => (run.advanceTo(60_000), [run.outcome, run.winner])
  return { run, mazeOf, advance, finish }
}

test('swapping the players’ inputs and handicaps swaps the result', () => {
  const skill = fc.constantFrom(...Object.values(SKILLS))
  fc.assert(
    fc.property(setups, fc.string(), fc.tuple(skill, skill), (setup, seed, skills) => {
      const run = newRun(versusRules, setup, seed)
      versusBots(run, skills)(Infinity)
      const swapped = newRun(versusRules, { ...setup, handicaps: setup.handicaps.toReversed() }, seed)
      for (const input of run.log) swapped.apply({ ...input, player: otherPlayer(input.player) })
      swapped.advanceTo(run.time)
      expect([swapped.valuesOf(2), swapped.valuesOf(1)]).toEqual([run.valuesOf(1), run.valuesOf(2)])
      expect(swapped.winner).toBe(run.winner && otherPlayer(run.winner))
    }),
    { numRuns: 25 },
  )
})

test('both get the same mazes at their own pace, and the most mazes wins', () => {
  const { run, mazeOf, advance, finish } = given()
  const mazesOf = (player, count) => range(1, count).map(() => [mazeOf(player).tiles, advance(player)][0])
  const second = mazesOf(2, 10)
  expect(mazesOf(1, 9)).toEqual(second.slice(0, 9))
  expect(new Set(second).size).toBe(10)
  advance(1, mazeOf(1).shortest - 1)
  expect([run.winner, run.values.total]).toEqual([undefined, 19])
  expect(finish()).toEqual(['lost', 2])
})

test('a tie goes to whoever has been further along the next maze, even if they have turned back', () => {
  const { run, mazeOf, advance, finish } = given()
  advance(2, 5)
  const back = directionArgs(advance(1, 6))
    .toReversed()
    .map((way) => way ^ 2)
  run.input(run.time, 'walk', back, 1)
  expect(run.values).toMatchObject({ moves: 12, progress: Math.floor(600 / mazeOf(1).shortest) })
  expect(finish()).toEqual(['won', 1])
})

test('a wrong turn is no progress, and equal progress is a draw', () => {
  const { run, advance, finish } = given()
  const isOffRoute = () => !runnerOf(run.state, 2).route.includes(runnerOf(run.state, 2).position.square)
  while (!isOffRoute()) {
    advance(1, 1)
    advance(2, 1)
    const { board, position, route } = runnerOf(run.state, 2)
    const aside = [-board.width, 1, board.width, -1].findIndex(
      (offset) => board.tiles[position.square + offset] === ' ' && !route.includes(position.square + offset),
    )
    if (aside !== -1) run.input(run.time, DIRECTIONS[aside], [], 2)
  }
  expect(finish()).toEqual(['won', undefined])
})

test('a head start counts as mazes and skips none, and smaller mazes are one player’s own', () => {
  const ahead = given({}, { headStart: 2 })
  expect(ahead.mazeOf(2)).toEqual(ahead.mazeOf(1))
  ahead.advance(1)
  expect([ahead.run.valuesOf(2).mazes, ahead.run.values.total, ahead.finish()]).toEqual([2, 1, ['lost', 2]])
  const { mazeOf } = given({ mazeSize: 60 })
  expect([mazeOf(1).width, mazeOf(2).width]).toEqual([7, 11])
})

test('each step of size makes the first ten mazes smaller in all', () => {
  const sums = range(40, 100, 5).map((size) => range(0, 9).reduce((sum, solved) => sum + sideOf(solved, size), 0))
  expect(sums).toEqual([...new Set(sums)].toSorted((a, b) => a - b))
})

test('the last ten seconds are counted once each, and nothing counts after them', () => {
  const { run } = given()
  const heard = []
  run.onEvent = (event) => heard.push(event.seconds ?? event.type)
  for (const time of [49_999, 50_000, 50_001, 53_500, 70_000]) run.advanceTo(time)
  expect(heard).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 'time-up'])
  expect([run.time, run.input(run.time, 'right')]).toEqual([60_000, false])
})

test('a step cannot be undone, and the maze cannot be restarted', () => {
  const { run, advance } = given()
  advance(1, 2)
  expect(['undo', 'restart', 'seek', 'queue'].filter((action) => run.input(run.time, action, [0]))).toEqual([])
})

test.each([
  { minutes: 0 },
  { minutes: 4 },
  { handicaps: [NO_HANDICAP] },
  { handicaps: [NO_HANDICAP, NO_HANDICAP, NO_HANDICAP] },
  ...[{ headStart: -1 }, { headStart: 13 }, { headStart: 0.5 }, { mazeSize: 39 }, { mazeSize: 1e6 }].map((bad) => ({
    handicaps: [NO_HANDICAP, { ...NO_HANDICAP, ...bad }],
  })),
])('a setup with %j is refused', (bad) => {
  const good = { minutes: 1, handicaps: [NO_HANDICAP, NO_HANDICAP] }
  expect([good, { ...good, ...bad }].map((setup) => v.is(versusRules.setup, setup))).toEqual([true, false])
})
