import { describe, expect, test } from 'vitest'
import { secondsOf } from '#engine/audio/music/length'
import type { Piece, Section } from '#engine/audio/music/piece'
import { TEST_PIECE } from '#engine/audio/music/test-piece'
import { SAMPLE_RATE } from '#engine/audio/synth/sizes'
import { clickIn, loudnessOf } from './levels'
import { clashesOf, longestRepeat, muddyIntervalsOf, notesOutOfRange, partsAt } from './notes'
import { PIECES } from './pieces'
import { clicksOf, render } from './render'

/** Pieces slower than this are for puzzles. */
const QUIET_TEMPO = 80
const MAX_CLICK = 2

test.each(PIECES)('$id is long, repeats no four bars, and keeps to the rules of harmony', (piece) => {
  expect(secondsOf(piece)).toBeGreaterThanOrEqual(piece.tempo < QUIET_TEMPO ? 240 : 120)
  // More parts can only make more bars differ, so the thinnest arrangement stands for all.
  expect(longestRepeat(piece, partsAt(0))).toBeLessThan(4)
  expect(longestRepeat(piece, ['melody'])).toBeLessThan(4)
  expect([...clashesOf(piece), ...muddyIntervalsOf(piece), ...notesOutOfRange(piece)]).toEqual([])
})

test('each piece has a name and a key of its own', () => {
  for (const field of ['id', 'key'] as const)
    expect(new Set(PIECES.map((piece) => piece[field])).size).toBe(PIECES.length)
})

test('a loop, a change of layers and a change of piece do not click', () => {
  expect(Math.max(...clicksOf(TEST_PIECE, PIECES[0]))).toBeLessThan(MAX_CLICK)
})

describe('the checks can fail', () => {
  const [theme] = TEST_PIECE.sections
  const spoiled = (changes: Partial<Section>): Piece => ({ ...TEST_PIECE, sections: [{ ...theme, ...changes }] })

  test('a section that comes back on another instrument, louder and with other drums, is a repeat', () => {
    const [piece] = PIECES
    const again: Section = { ...piece.sections[1], lead: 'bell', dynamic: 'f', drums: 'K' }
    expect(longestRepeat({ ...piece, sections: [...piece.sections, again] }, partsAt(0))).toBeGreaterThanOrEqual(4)
  })

  test('a fourth held over a major chord, a low third and a shrill note are found', () => {
    expect(clashesOf(spoiled({ melody: 'F5 | . | . | .' }))).toContain('bar 1: comp 64 under melody 77')
    expect(muddyIntervalsOf(spoiled({ comp: 'E2' }))).toContain('bar 1: bass 36 under comp 40')
    expect(notesOutOfRange(spoiled({ melody: 'C7 | . | . | .' }))).toEqual(['bar 1: melody 96'])
  })

  test('a sudden change of level is a click', () => {
    const sides = render(spoiled({ lead: 'vibes' }), 0, 1)
    for (const side of sides)
      side.set(
        side.slice(0.8 * SAMPLE_RATE).map((sample) => 0.7 * sample),
        0.8 * SAMPLE_RATE,
      )
    expect(clickIn(sides, 0.8)).toBeGreaterThan(MAX_CLICK)
  })

  test('the meter reads the standard’s test tone, 1 kHz at -23 dB in both sides, as -23 LUFS', () => {
    const tone = Float32Array.from(
      { length: SAMPLE_RATE },
      (_, at) => 10 ** (-23 / 20) * Math.sin((2000 * Math.PI * at) / SAMPLE_RATE),
    )
    expect(loudnessOf([tone, tone])).toBeCloseTo(-23, 0)
  })
})
