import { expect, test } from 'vitest'
import { range } from '#engine/rules/numbers'
import type { Values } from '#engine/rules/rules'
import { followOffers } from '../bot/series'
import { STRENGTHS } from '../bot/strengths'
import { HANDICAPS, NO_HANDICAPS, type Handicaps } from '../rules/match-options'
import { handicapsAt, LAST_STEP, offerHandicap, stepOf } from './handicap-offer'

const SWEPT = { roundsWon: 0, spareRows: 0, lines: 10 }
const EASY_WIN = { roundsWon: 2, spareRows: 30, lines: 25 }
const NARROW_WIN = { roundsWon: 2, spareRows: 8, lines: 25 }

function offerAfter(step: number, ...values: Values[]) {
  const players = handicapsAt(step).map((options, index) => ({ options, values: values[index]! }))
  const offer = offerHandicap({ mode: 'versus', options: { firstTo: 2 }, players })
  return offer && { helps: offer.helps, step: stepOf(offer.changes) }
}

test('every step can be chosen on the start screen, and is recognised again', () => {
  for (const step of range(-LAST_STEP, LAST_STEP)) {
    expect(stepOf(handicapsAt(step))).toBe(step)
    for (const own of handicapsAt(step))
      for (const [name, value] of Object.entries(own))
        expect(HANDICAPS[name as keyof Handicaps].values).toContain(value)
  }
  expect(stepOf([{ ...NO_HANDICAPS, startRows: 10 }, NO_HANDICAPS])).toBeLessThan(0)
})

test('an easy win of every round brings an offer, whoever won', () => {
  expect(offerAfter(0, SWEPT, EASY_WIN)).toEqual({ helps: 1, step: 8 })
  expect(offerAfter(0, EASY_WIN, SWEPT)).toEqual({ helps: 2, step: -8 })
})

test('a close match, a draw and a match at the last step bring none', () => {
  expect(offerAfter(0, SWEPT, NARROW_WIN)).toBeUndefined()
  expect(offerAfter(0, { ...SWEPT, roundsWon: 1 }, EASY_WIN)).toBeUndefined()
  expect(offerAfter(3, SWEPT, SWEPT)).toBeUndefined()
  expect(offerAfter(LAST_STEP, SWEPT, EASY_WIN)).toBeUndefined()
})

test('a handicap that has overshot is taken back', () => {
  expect(offerAfter(5, NARROW_WIN, SWEPT)).toEqual({ helps: 2, step: 4 })
  expect(offerAfter(1, EASY_WIN, SWEPT)).toEqual({ helps: 2, step: 0 })
})

test('a beginner who takes the offers soon wins a match against a regular', () => {
  const winners = followOffers([STRENGTHS[0]!, STRENGTHS[2]!], ['a', 'b', 'c']).map(({ winner }) => winner)
  expect(winners[0]).toBe(2)
  expect(winners).toContain(1)
})
