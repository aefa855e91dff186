import fc from 'fast-check'
import { expect, test } from 'vitest'
import { looksLikeCode, readCode, writeCode } from './challenge-code'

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
