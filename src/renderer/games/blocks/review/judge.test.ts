import { afterEach, describe, expect, test } from 'vitest'
import { setLanguage } from '#engine/locale'
import { betterRun } from '#engine/review/better-run'
import { isGoodRun } from '#engine/review/sentences'
import { recordingOf } from '#engine/testing/review'
import { LANGUAGES } from '#shared/language'
import { COURSES } from '../puzzles/courses'
import { play } from '../puzzles/testing'
import { presenter } from '.'
import { MISTAKE_KINDS } from './detail'
import { blocksJudge, mistakesOf, played, reviewed } from './testing'

const NO_HOLD = { hold: false }
const SPRINT = { mode: 'sprint' }
const rowsOf = (count, row) => Array(count).fill(row)
const DEEP_WELL = rowsOf(5, 'JJJJJJJJJ.')
const T_SLOT = ['JJJJ......', 'JJJ...JJJJ', 'JJJJ.JJJJJ', 'JJJJJJJJJ.']
const NEARLY_EMPTY = rowsOf(2, 'JJJJJJ....')
const FUMBLED_O = 'O: left left right left left left'
const LEDGE = COURSES.tucks['under-the-ledge']

const CASES = {
  hole: [
    () => played({ rows: ['.......LL.', 'JJJJJ.LLL.'], queue: 'SOOILJ', aids: NO_HOLD }, 'S: left left'),
    'This S piece left a hole under it. Stand it upright in the middle to leave no hole.',
  ],
  'blocked-well': [
    () => played({ rows: rowsOf(3, 'JJJJ.JJJJJ'), queue: 'IOJLTS', aids: NO_HOLD, setup: SPRINT }, 'I:'),
    'This I piece blocked the only gap in 3 rows. Lay it flat at the right wall to keep that gap open.',
  ],
  misdrop: [
    () => played({ rows: [...rowsOf(2, 'JJJJ..JJJJ'), 'JJJJJJJJJ.'], queue: 'OTLJSZ', aids: NO_HOLD }, 'O: right'),
    'This O piece landed one column too far right and made 2 holes. Move it one step left to clear 2 lines and leave no hole.',
  ],
  'buried-hole': [
    () => played({ rows: ['...JJJ....', ...rowsOf(2, 'JJJJ.JJJJJ')], queue: 'OILJTS', aids: NO_HOLD }, 'O:'),
    'This O piece piled more blocks above a hole. Drop it on the left to keep that hole easier to dig out.',
  ],
  'tall-stack': [
    () => played({ rows: rowsOf(8, 'JJJJJJ....'), queue: 'ILJOTS', aids: NO_HOLD }, 'I: cw'),
    'This I piece reached 12 rows above the floor. Lay it flat at the left wall to stay 3 rows lower.',
  ],
  'top-out': [
    () => played({ setup: SPRINT, rows: rowsOf(19, '..JJJJJ...'), queue: 'OOOOOO', aids: NO_HOLD }, 'O:'),
    'After this O piece, there was no room left. Drop it at the left wall to leave room for the next piece.',
  ],
  'missed-clear': [
    () => played({ rows: DEEP_WELL, queue: 'ISZOSZ', aids: NO_HOLD }, 'I:'),
    'This I piece cleared no lines. Stand it upright at the right wall to clear 4 lines.',
  ],
  'missed-dig': [
    () => played({ setup: { mode: 'dig', rows: 3 }, rows: rowsOf(3, 'GGGGGGGGG.'), queue: 'ISZOSZ' }, 'I:'),
    'This I piece cleared no garbage. Stand it upright at the right wall to dig out 3 rows.',
  ],
  'missed-t-spin': [
    () => played({ rows: T_SLOT, queue: 'TOILJS', aids: NO_HOLD }, 'T: right right right'),
    'A T-spin was ready in the middle. Lower the T piece to the slot, then turn it in to clear 2 lines.',
  ],
  'missed-perfect-clear': [
    () => played({ rows: NEARLY_EMPTY, queue: 'OOTSZL', aids: NO_HOLD }, 'O:', 'O: left left'),
    'This O piece let a perfect clear slip away. Drop it on the right to empty the well in 2 pieces.',
  ],
  'wasted-presses': [
    () => played({ queue: 'OOTSZL' }, FUMBLED_O),
    'This O piece took 6 presses, where one is enough: keep left pressed.',
  ],
  'dead-end': [
    () => play(LEDGE, ['Z:']),
    'After this Z piece, the goal was out of reach. Tuck it under the overhang on the left to reach the goal in 2 pieces.',
  ],
}

afterEach(() => setLanguage('en'))

test.each(MISTAKE_KINDS)('%s is found, and told in each language', async (kind) => {
  const [playRun, sentence] = CASES[kind]
  const { mistakes } = reviewed(playRun())
  expect(mistakes.map((mistake) => [mistake.kind, presenter.describe(mistake)])).toEqual([[kind, sentence]])

  const [mistake] = mistakes
  const said = []
  for (const language of LANGUAGES) {
    await setLanguage(language)
    const [before, after] = [mistake.played, mistake.better].map(({ result }) =>
      presenter.summarise(result, mistake.detail),
    )
    expect(after).not.toBe(before)
    said.push(presenter.describe(mistake), presenter.task(mistake), presenter.training(kind).advice)
  }
  expect(new Set(said).size).toBe(said.length)
  expect(said.join()).not.toMatch(/undefined|NaN|#/)
})

test('a T-spin that was made is praised, and nothing is invented', () => {
  const review = reviewed(played({ rows: T_SLOT, queue: 'TOILJS' }, 'T: cw floor cw'))
  expect([review.mistakes, isGoodRun(review)]).toEqual([[], true])
  expect(presenter.describe(review.best)).toBe(
    'You turned this T piece into its slot for a T-spin, and cleared 2 lines.',
  )
})

test('a run with no input has nothing to say', () => {
  expect(reviewed(played({ queue: 'T' }))).toMatchObject({ mistakes: [], best: undefined, rescue: undefined })
})

test('a gap is no hole if the next piece is tucked into it', () => {
  const given = { rows: ['JJJ.......'], queue: 'IISZOT', aids: NO_HOLD, setup: SPRINT }
  const kindsAfter = (line) => reviewed(played(given, 'I: left left', line)).mistakes.map(({ kind }) => kind)
  expect(kindsAfter('I: right right right')).toEqual(['hole'])
  expect(kindsAfter('I: right right floor left left')).toEqual([])
})

test('the same advice on keys is given once', () => {
  const others = ['I: right right right', 'I: right right right', 'I: left']
  expect(mistakesOf(played({ queue: 'OIIIO', aids: NO_HOLD }, FUMBLED_O, ...others, FUMBLED_O))).toHaveLength(1)
})

test.each(['top-out', 'dead-end'])('a run that was lost to a %s is saved from that moment', (kind) => {
  const run = CASES[kind][0]()
  const { mistakes, rescue } = reviewed(run)
  expect(rescue.time).toBe(mistakes[0].from.time)
  const better = betterRun(blocksJudge, recordingOf(run), mistakes[0])
  if (run.realTime) expect([better.outcome, better.time >= run.time + 10_000]).toEqual([undefined, true])
  else expect(better.outcome).toBe('won')
})

describe("the mode's own goal", () => {
  test('a sprint asks for lines, and not for T-spins', () => {
    expect(
      mistakesOf(played({ setup: SPRINT, rows: T_SLOT, queue: 'TOILJS', aids: NO_HOLD }, 'T: right right right')),
    ).toEqual([
      'missed-clear: This T piece cleared no lines. Tuck it under the overhang in the middle to clear 2 lines.',
    ])
  })

  test('a clear may wait, unless it would have finished the sprint', () => {
    const lessonsWith = (lines) =>
      mistakesOf(played({ setup: { ...SPRINT, lines }, rows: DEEP_WELL, queue: 'OISZOS' }, 'O:'))
    expect(lessonsWith(40)).toEqual([])
    expect(lessonsWith(4)).toEqual([
      'missed-clear: This O piece cleared no lines. Use Hold to get the I piece, then stand it upright at the right wall to clear 4 lines.',
    ])
  })
})

describe('what the player could see', () => {
  test.each([
    [
      'a piece that Hold would have brought',
      { setup: { ...SPRINT, lines: 4 }, rows: DEEP_WELL, queue: 'OISZOS' },
      ['O:'],
    ],
    ['a perfect clear', { rows: NEARLY_EMPTY, queue: 'OOTSZL', aids: NO_HOLD }, ['O:', 'O: left left']],
  ])('%s counts only if a preview showed it', (_, given, lines) => {
    const lessonsWith = (previews) => mistakesOf(played({ ...given, aids: { ...given.aids, previews } }, ...lines))
    expect([lessonsWith(0).length, lessonsWith(1).length]).toEqual([0, 1])
  })

  test.each([0, 1, 3, 5])('pieces beyond %i previews change neither a finding nor its cost', (previews) => {
    const shown = 'SLOJTZ'.slice(0, 1 + previews)
    const [first, ...others] = ['IIIIII', 'ZSZSZS', 'TOTOTO'].map((hidden) => {
      const run = played({ rows: rowsOf(3, 'JJJJ.JJJJ.'), queue: shown + hidden, aids: { previews } }, 'S:')
      return reviewed(run).mistakes.map(({ cost, detail, better }) => ({ cost, detail, inputs: better.inputs }))
    })
    expect(first).toHaveLength(1)
    expect(others).toEqual([first, first])
  })
})
