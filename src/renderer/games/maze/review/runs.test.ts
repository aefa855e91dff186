import { readdirSync, readFileSync } from 'node:fs'
import * as v from 'valibot'
import { afterEach, expect, test } from 'vitest'
import { setLanguage } from '#engine/locale'
import { betterRun } from '#engine/review/better-run'
import { DIRECTIONS } from '#engine/rules/grid'
import { range } from '#engine/rules/numbers'
import { fastRandom } from '#engine/rules/random'
import { Run } from '#engine/session/run'
import { listsMistakeIn, recordingOf } from '#engine/testing/review'
import { newRun } from '#engine/testing/runs'
import { theme } from '#engine/theme'
import { LANGUAGES } from '#shared/language'
import { inputsOf } from '#shared/stored/input-columns'
import { readReplay } from '#shared/stored/replay'
import CLASSIC from '../levels/classic.json' with { type: 'json' }
import { JOURNEY } from '../levels/journey'
import { rules, rulesFor } from '../rules'
import { gemWays } from '../rules/gem-pars'
import { distancesToFinish, explore } from '../rules/search'
import { NO_HANDICAP, versusRules } from '../rules/versus'
import { SKILLS } from '../testing/bots'
import { NO_HANDICAPS, playMatch } from '../testing/matches'
import { mazeJudge, reviewed } from '../testing/reviews'
import { presenter } from '.'
import { MISTAKE_KINDS } from './detail'
import { nodeIn } from './maze-state'
import { bestMoves } from './mistakes/guide'
import { samples } from './samples'

const RANDOM_RUNS = 30

/** Reviews a run, checks what must hold of any review, and returns it. */
function checked(run, player = 1) {
  const review = reviewed(run, player)
  const recording = recordingOf(run, player)
  for (const moment of [...review.mistakes, ...(review.best ? [review.best] : [])]) {
    const detail = v.parse(presenter.judge.detail, moment.detail)
    const { body } = presenter.picture(recording.runAt(moment.from).state, detail, theme.value, player)
    expect(`${presenter.kindName(moment.kind)} ${presenter.describe(moment)} ${body}`).not.toMatch(/undefined|NaN|∞/)
  }
  for (const { played, better, detail } of review.mistakes) {
    expect(better.result.arrived).toBe(1)
    // The cost in a sentence is never more than the rules bear out.
    if (
      played.result.arrived &&
      detail.ending === 'walked' &&
      !run.log.some(({ action }) => /undo|seek|restart/.test(action))
    )
      expect(played.result.moves - better.result.moves).toBeGreaterThanOrEqual(detail.wastedMoves)
  }
  if (review.mistakes[0] && !run.realTime)
    expect(betterRun(mazeJudge, recording, review.mistakes[0]).outcome).toBe('won')
  return review
}

afterEach(() => setLanguage('en'))

test.each([1, 2, 3, 6, 7, 9])('a planted blunder is listed, and a clean run is not blamed, with seed %i', (seed) => {
  const planted = samples.planted(seed)
  expect(listsMistakeIn(checked(planted.run), planted)).toBe(true)
  expect(reviewed(samples.clean(seed)).mistakes.filter(({ serious }) => serious)).toEqual([])
})

test('every stored replay is reviewed', () => {
  const replays = readdirSync('fixtures', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.qreplay'))
    .map((file) => readReplay(readFileSync(`fixtures/${file}`)))
    .filter(({ header }) => header?.game === 'maze')
  expect(replays.length).toBeGreaterThan(4)
  for (const { header, log, time } of replays) {
    const run = Run.restore(rulesFor(header.mode, header.rules, header.players), { header, log: inputsOf(log), time })
    for (const player of range(1, run.playerCount)) expect(checked(run, player).progress).toBe(1)
  }
})

test('a run with no input has nothing to say', () => {
  const setups = [newRun(rules, CLASSIC[8]), newRun(rules, { race: true })]
  for (const run of setups) expect(checked(run)).toMatchObject({ mistakes: [], best: undefined, rescue: undefined })
})

// The last seeds have a loop on the way to a gem, or a trap in the dark beyond the better way.
test.each([...range(1, RANDOM_RUNS), 191, 257, 692, 1036])('random inputs are reviewed, with seed %i', (seed) => {
  const randomInt = fastRandom(`random ${seed}`)
  const scattered = (row) => row.replaceAll(/./g, () => '       WWW~~~*^>v<aAbB1'.charAt(randomInt(23)))
  const rows = [`S${' '.repeat(8)}`, ...range(1, 7).map(() => `${scattered('........')} `), `${scattered('........')}F`]
  const run = [
    () => newRun(rules, CLASSIC[randomInt(CLASSIC.length)]),
    () => newRun(rules, { rows, dark: seed % 2 === 0 }),
    () => newRun(rules, { rows, dark: seed % 2 === 0 }),
    () => newRun(rules, { race: true }, String(seed)),
    () => newRun(versusRules, { minutes: 1, handicaps: [NO_HANDICAP, NO_HANDICAP] }, String(seed)),
  ][seed % 5]()
  const others = [
    'walk',
    'walk',
    'hint-taken',
    '!hinted',
    'queue',
    'redo',
    ...(seed % 3 ? [] : ['undo', 'restart', 'seek']),
  ]
  for (const _ of range(1, 50 + randomInt(700))) {
    const action = randomInt(6) > 0 ? DIRECTIONS[randomInt(4)] : others[randomInt(others.length)]
    const args = action === 'seek' ? [randomInt(60)] : range(1, 6).map(() => randomInt(4))
    run.input(run.time + randomInt(250), action, args, 1 + randomInt(run.playerCount))
  }
  expect(checked(run, run.playerCount).progress).toBe(1)
})

function journeyRun({ rows, world, dark }) {
  return newRun(rulesFor('journey', 2), { rows, world, dark })
}

test('no level of the journey is blamed for its shortest way, with every gem or with none', () => {
  const blamed = JOURNEY.filter((level) => {
    const { board } = journeyRun(level).state
    const ways = gemWays(board) ?? [explore(board).directionsToWin()]
    return [...new Set([ways[0], ways.at(-1)])].some((way) => {
      const run = journeyRun(level)
      for (const direction of way) run.input(run.time + 200, direction)
      return reviewed(run).mistakes.length > 0
    })
  })
  expect(blamed.map(({ id }) => id)).toEqual([])
})

const hasNewIdea = ({ rows }) => /[=I!H]/.test(rows.join(''))

test('a stumbling walk through each level with a bridge, a switch or a hunter is reviewed', () => {
  const kinds = JOURNEY.filter(hasNewIdea).flatMap((level) => {
    const [run, randomInt] = [journeyRun(level), fastRandom(level.id)]
    const guide = { distanceOf: distancesToFinish(run.state.board) }
    for (let left = 60; left > 0 && !run.outcome; left--) {
      const best = DIRECTIONS[bestMoves(run.state.board, guide, nodeIn(run.state))[0]?.direction]
      run.input(run.time + 200, !best ? 'undo' : randomInt(4) === 0 ? DIRECTIONS[randomInt(4)] : best)
    }
    return checked(run).mistakes.map(({ kind }) => kind)
  })
  expect(kinds).toEqual(expect.arrayContaining(['hunted', 'wrong-turn']))
})

test('a lost race is won from its costliest moment, against the moves that the winner really made', () => {
  const run = playMatch({ skills: [SKILLS.adult, SKILLS.child], minutes: 1 }, NO_HANDICAPS, 'race')
  const { mistakes, rescue } = checked(run, 2)
  expect(presenter.describe(mistakes[0])).toMatch(/cost \d+ moves \(\d+ seconds\)/)
  for (const moment of [mistakes[0], rescue]) {
    const better = betterRun(mazeJudge, recordingOf(run, 2), moment)
    expect([run.winner, better.winner]).toEqual([1, 2])
    expect(better.valuesOf(1).moves).toBe(run.valuesOf(1).moves)
  }
})

test('each language has its own words for a moment, and advice for every kind', async () => {
  const [mistake] = reviewed(samples.clumsy(1)).mistakes
  const said = []
  for (const language of LANGUAGES) {
    await setLanguage(language)
    said.push(presenter.describe(mistake), presenter.task(mistake), presenter.summarise(mistake.better.result))
    said.push(...MISTAKE_KINDS.map((kind) => presenter.training(kind).advice))
  }
  expect(new Set(said).size).toBe(said.length)
  expect([presenter.kindName('hunter'), presenter.training('constructor')]).toEqual([undefined, undefined])
})
