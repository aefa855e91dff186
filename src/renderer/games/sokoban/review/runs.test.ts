import { readdirSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import * as v from 'valibot'
import { afterAll, expect, test } from 'vitest'
import { setLanguage } from '#engine/locale'
import { betterRun } from '#engine/review/better-run'
import { Recording } from '#engine/review/recording'
import { reviewRun } from '#engine/review/review-run'
import { DIRECTIONS } from '#engine/rules/grid'
import { range } from '#engine/rules/numbers'
import { listsMistakeIn, recordingOf } from '#engine/testing/review'
import { theme } from '#engine/theme'
import { LANGUAGES } from '#shared/language'
import { inputsOf } from '#shared/stored/input-columns'
import { readReplay } from '#shared/stored/replay'
import { LEVELS } from '../levels'
import { rules, type State } from '../rules'
import { randomRooms, solvableByBreadthFirst } from '../testing/rooms'
import { presenter } from '.'
import { DETOUR_KINDS, LOSS_KINDS, type Detail } from './detail'
import { judge } from './judge'
import { samples } from './samples'
import { review, runOf } from './testing'

const REPLAYS = ['fixtures', 'fixtures/release-1/folder/replays'].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.qreplay'))
    .flatMap((name) => {
      const replay = readReplay(readFileSync(`${folder}/${name}`))
      return typeof replay !== 'string' && replay.header.game === 'sokoban'
        ? [{ ...replay, log: inputsOf(replay.log) }]
        : []
    }),
)

/** Reviews a recording, and checks that each moment can be stored, told and drawn, and that each better line wins. */
function checkedReview(recording: Recording) {
  const result = reviewRun(judge, recording)
  for (const moment of [...result.mistakes, ...(result.best ? [result.best] : [])]) {
    const detail = v.parse(judge.detail, JSON.parse(JSON.stringify(moment.detail)))
    const { body } = presenter.picture(recording.runAt(moment.from).state as State, detail, theme.value, 1)
    expect(presenter.describe({ ...moment, detail }) + body).not.toMatch(/undefined|NaN/)
    if (moment.type === 'mistake') expect(betterRun(judge, recording, moment)?.outcome).toBe('won')
  }
  return result
}

/** Returns the rows of a level that starts from where a run stands. */
const rowsOf = ({ board, position }: State): string[] =>
  board.ground
    .map((ground, square) =>
      ground === 'floor' || ground === 'goal'
        ? (square === position.keeper ? '@+' : position.boxes[square] ? '$*' : ' .')[Number(ground === 'goal')]
        : '#',
    )
    .join('')
    .match(new RegExp(`.{${board.width}}`, 'g'))!

afterAll(() => setLanguage('en'))

test('every stored replay is reviewed', () => {
  expect(REPLAYS.length).toBeGreaterThan(2)
  for (const replay of REPLAYS) expect(checkedReview(new Recording(rules, replay)).best).toBeDefined()
})

test.each(range(1, 5))('planted blunder %i is listed, and a clean run is not blamed', (seed) => {
  const planted = samples.planted(seed)
  expect(listsMistakeIn(checkedReview(recordingOf(planted.run)), planted)).toBe(true)
  expect(review(samples.clean(seed)).mistakes.filter(({ serious }) => serious)).toEqual([])
})

test('a review is the same each time', () => {
  const run = samples.clumsy(22)
  expect(checkedReview(recordingOf(run))).toEqual(review(run))
})

test('random inputs are reviewed, and a plain search agrees with each loss and rescue', () => {
  const direction = fc.constantFrom(...DIRECTIONS).map((action) => ({ action, args: [] as number[] }))
  const other = fc.record({
    action: fc.constantFrom('undo', 'redo', 'restart', 'seek', 'walk', 'queue', '!hinted'),
    args: fc.array(fc.nat(4), { maxLength: 8 }),
  })
  const inputs = fc.array(fc.oneof(direction, direction, other), { maxLength: 120, size: 'max' })
  const solvable = randomRooms.filter((rows) => rows.join().includes('$') && solvableByBreadthFirst(rows))
  const property = fc.property(solvable, inputs, (rows, actions) => {
    const run = runOf(rows.join('|'))
    for (const { action, args } of actions) run.input(run.time + 300, action, args)
    const recording = recordingOf(run)
    const canWin = (inputs: number): boolean => {
      const { state, outcome } = recording.runAt({ inputs, time: 0 })
      return outcome === 'won' || solvableByBreadthFirst(rowsOf(state as State))
    }
    const { mistakes, rescue } = checkedReview(recording)
    expect(rescue === undefined).toBe(canWin(run.log.length))
    for (const { from, played, detail } of mistakes)
      expect(canWin(from.inputs + played.inputs.length)).toBe((detail as Detail).type === 'detour')
  })
  fc.assert(property, { numRuns: 20 })
})

test.each(LANGUAGES)('each kind of mistake has a name, advice and a teaching level in %s', async (language) => {
  await setLanguage(language)
  const kinds = [...LOSS_KINDS, ...DETOUR_KINDS]
  expect(new Set(kinds.map((kind) => presenter.kindName(kind))).size).toBe(kinds.length)
  for (const kind of kinds) expect(LEVELS[presenter.training(kind)!.level! - 1]!.tip).toBeDefined()
  expect([presenter.kindName('newer'), presenter.training('newer')]).toEqual([undefined, undefined])
})
