import { expect, test } from 'vitest'
import { countOutlasting } from './bot/pairing'
import { HANDICAP_STEPS, offerHandicap } from './handicap'

const [NONE, FIRST, SECOND] = HANDICAP_STEPS
const LAST = HANDICAP_STEPS.at(-1)

const offerAfter = (seconds: number[], options = [NONE, NONE]) =>
  offerHandicap({
    mode: 'endless',
    options: {},
    players: seconds.map((lasted, index) => ({ options: options[index], values: { lasted: 1000 * lasted } })),
  })

test.each([
  ['a close run', [100, 120], undefined, undefined],
  ['a run too short to tell', [5, 15], undefined, undefined],
  ['a lopsided run', [100, 70], undefined, { helps: 2, changes: [{}, FIRST] }],
  ['a very lopsided run', [20, 300], undefined, { helps: 1, changes: [SECOND, {}] }],
  ['a good run with help', [70, 100], [NONE, SECOND], undefined],
  ['too much help', [60, 100], [NONE, SECOND], { helps: 1, changes: [{}, FIRST] }],
  ['all the help that there is', [300, 20], [NONE, LAST], undefined],
  [
    'a handicap of the player’s own choice',
    [100, 70],
    [NONE, { spareLives: 0, shield: 5 }],
    { helps: 2, changes: [{}, { spareLives: FIRST.spareLives, shield: 5 }] },
  ],
])('the offer after %s', (_, seconds, options, offer) => expect(offerAfter(seconds, options)).toEqual(offer))

test('a large handicap turns an uneven pairing round', { timeout: 60_000 }, () => {
  expect([NONE, HANDICAP_STEPS.at(-3)].map((handicap) => countOutlasting(2, [NONE, handicap]))).toEqual([2, 0])
})
