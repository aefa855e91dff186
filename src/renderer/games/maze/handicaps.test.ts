import fc from 'fast-check'
import { expect, test } from 'vitest'
import { range } from '#engine/rules/numbers'
import game from '.'
import { offerHandicap } from './handicaps'
import { NO_HANDICAP } from './rules/versus'
import { SKILLS } from './testing/bots'
import { followOffers, NO_HANDICAPS, winRate } from './testing/matches'

const side = (solved, options = NO_HANDICAP) => ({
  options,
  values: { mazes: options.headStart + Math.floor(solved), progress: Math.floor((solved % 1) * 100) },
})
const offerAfter = (...players) => offerHandicap({ mode: 'time-attack', options: { minutes: 2 }, players })

test('a close match brings no offer, and a lopsided one helps the loser', () => {
  expect(offerAfter(side(9.5), side(8))).toBeUndefined()
  expect(offerAfter(side(7), side(9.25))).toEqual({ helps: 1, changes: [{ headStart: 2, mazeSize: 100 }, NO_HANDICAP] })
  const { headStart, mazeSize } = offerAfter(side(12), side(5)).changes[1]
  expect([headStart, mazeSize < 100]).toEqual([3, true])
})

test('help that has overshot is taken back before the other player gets any', () => {
  const helped = { headStart: 3, mazeSize: 100 }
  expect(offerAfter(side(8), side(7.75, helped))).toEqual({
    helps: 1,
    changes: [NO_HANDICAP, { headStart: 2, mazeSize: 100 }],
  })
  const { changes } = offerAfter(side(2), side(12, { headStart: 1, mazeSize: 100 }))
  expect([changes[0].headStart > 0, changes[1]]).toEqual([true, NO_HANDICAP])
})

test('nothing is offered once there is no more help to give', () =>
  expect(offerAfter(side(30), side(1, { headStart: 12, mazeSize: 40 }))).toBeUndefined())

test('an offer can be chosen on the start screen, and is the same from either seat', () => {
  const { headStart, mazeSize } = game.modes['time-attack'].forTwo.playerOptions
  const options = fc.record({
    headStart: fc.constantFrom(...headStart.values),
    mazeSize: fc.constantFrom(...mazeSize.values),
  })
  const sides = fc.tuple(fc.nat(3000), options).map(([hundredths, own]) => side(hundredths / 100, own))
  fc.assert(
    fc.property(sides, sides, (first, second) => {
      const offer = offerAfter(first, second)
      expect(offerAfter(second, first)?.changes.toReversed()).toEqual(offer?.changes)
      for (const change of offer?.changes ?? []) {
        expect(headStart.values).toContain(change.headStart)
        expect(mazeSize.values).toContain(change.mazeSize)
      }
    }),
  )
})

test('the offers give a child a real game against an adult', { timeout: 30_000 }, () => {
  const pairing = { skills: [SKILLS.adult, SKILLS.child], minutes: 1 }
  expect(winRate(pairing, NO_HANDICAPS, 20, 'test')).toBeGreaterThanOrEqual(95)
  const rates = range(1, 20).map((series) =>
    winRate(pairing, followOffers(pairing, 5, `test series ${series}`), 5, `test ${series}`),
  )
  const mean = rates.reduce((sum, rate) => sum + rate) / rates.length
  expect(mean).toBeGreaterThanOrEqual(35)
  expect(mean).toBeLessThanOrEqual(65)
})
