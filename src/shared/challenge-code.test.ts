import { base32crockford } from '@scure/base'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { looksLikeCode, readCode, writeCode } from './challenge-code'
import { mutatedBytes, mutatedText } from './testing/mutate'

const DIG = { game: 'blocks', mode: 'dig', rules: 1, level: 0, options: [18], seed: '00c0ffee' }

test('a code is short, and reads back however it is typed', () => {
  const code = writeCode(DIG)
  expect(code.length).toBeLessThan(23)
  expect([looksLikeCode(code), readCode(` ${code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o')}\n`)]).toEqual(
    [true, DIG],
  )
})

test('any version, seed, level and given board comes back', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: 'grapheme' }),
      fc.integer({ min: 1, max: 255 }),
      fc.nat(150),
      fc.option(fc.record({ rows: fc.array(fc.string()) }), { nil: undefined }),
      (seed, rules, level, setup) => {
        const challenge = { game: 'sokoban', mode: 'levels', rules, level, options: [], seed, setup }
        expect(readCode(writeCode(challenge))).toEqual(challenge)
      },
    ),
  )
})

test('every wrong, missing or swapped character is caught', () => {
  const code = writeCode(DIG).replaceAll('-', '')
  for (let at = 0; at < code.length; at++) {
    const typos = [...'0123456789ABCDEFGHJKMNPQRSTUVWXYZ'.split(''), ''].map(
      (letter) => code.slice(0, at) + letter + code.slice(at + 1),
    )
    typos.push(code.slice(0, at) + code.charAt(at + 1) + code.charAt(at) + code.slice(at + 2))
    for (const typo of typos.filter((each) => each !== code)) expect(readCode(typo)).toBe('mistyped')
  }
})

const ROOM = { ...DIG, game: 'sokoban', mode: 'levels', options: [], setup: { rows: ['#####', '#@$.#', '#####'] } }

test('the code of the largest maze reads back, however badly it packs', () => {
  const anyRow = fc.string({
    unit: fc.noBias(fc.constantFrom(...'W *~^>v<'.split(''))),
    minLength: 501,
    maxLength: 501,
  })
  const maze = { ...ROOM, game: 'maze', mode: 'custom', setup: { rows: fc.sample(anyRow, 501) } }
  const code = writeCode(maze)
  expect([looksLikeCode(code), readCode(code)]).toEqual([true, maze])
})

test.each([
  ['unpacks to megabytes', { rows: ['#'.repeat(5e6)] }],
  ['nests deeply', { rows: JSON.parse(`${'['.repeat(50)}${']'.repeat(50)}`) }],
  ['is missing', null],
])('a code whose setup %s is refused', (_name, setup) => {
  expect(readCode(writeCode({ ...ROOM, setup }))).toBe('bad-setup')
})

test('a long text that only begins like a code is not taken for one', () => {
  expect(looksLikeCode(`Q1${' '.repeat(1e6)}!a`)).toBe(false)
})

/** Spells bytes with a correct CRC-16, so that damage to them gets past the check for slips. */
function codeOfBytes(bytes: Uint8Array) {
  let sum = 0xffff
  for (const bit of [...bytes].flatMap((byte) => byte.toString(2).padStart(8, '0').split('')))
    sum = ((sum << 1) & 0xffff) ^ (sum >> 15 === Number(bit) ? 0 : 0x1021)
  return `Q1${base32crockford.encode(Uint8Array.from([...bytes, sum >> 8, sum & 255]))}`
}

test.each([
  ['a game', [0xe0, 0x10, 7]],
  ['a mode', [0x1f, 0x10, 7]],
  ['a flag', [0x00, 0x90, 7]],
])('a code with %s that this release lacks is refused as newer', (_what, bytes) => {
  expect(readCode(codeOfBytes(Uint8Array.from(bytes)))).toBe('newer')
})

test.each([DIG, ROOM, { ...ROOM, rules: 2, level: 7, setup: undefined }])(
  'a damaged code gives a challenge or a named refusal (%#)',
  (challenge) => {
    const code = writeCode(challenge)
    const bytes = base32crockford.decode(code.slice(2).replaceAll('-', '')).slice(0, -2)
    expect(readCode(codeOfBytes(bytes))).toEqual(challenge)
    fc.assert(
      fc.property(fc.oneof(mutatedText(code), mutatedBytes(bytes).map(codeOfBytes)), (damaged) => {
        const read = readCode(damaged)
        if (typeof read === 'string') expect(['mistyped', 'newer', 'bad-setup']).toContain(read)
        else expect(readCode(writeCode(read))).toMatchObject({ game: read.game, rules: read.rules, level: read.level })
      }),
      { numRuns: 500 },
    )
  },
)
