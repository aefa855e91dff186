import { expect, test } from 'vitest'
import { PALETTE } from '#shared/palette'
import { PIECE_TYPES } from '../rules/pieces'
import { OUTLINE_TILES, retroStyle, SKIN_NAMES, tileName, tilesOf, type CellStyle } from '../view/tiles'
import { art } from '.'
import { PATTERNS } from './patterns'

const THEME = { ...PALETTE, highContrast: false, patterns: true }
const SETS: readonly (readonly [set: string, skin: number, styles: readonly CellStyle[], others: string[]])[] = [
  ...SKIN_NAMES.map((name, skin) => ['modern', skin, [name], ['well-modern']]),
  ['master', 2, ['neon'], ['well-master', ...OUTLINE_TILES]],
  ['match', 0, SKIN_NAMES, ['well-1', 'well-2']],
  ['retro', 0, [0, 9, 29].map(retroStyle), ['well-retro']],
]

test.each(SETS)(
  'the %s art in skin %i has every tile, each with its colour-blind mark',
  (set, skin, styles, others) => {
    const drawings = art(THEME, set, skin)
    expect([...others, ...styles.flatMap(tilesOf)].filter((name) => !(name in drawings))).toEqual([])
    for (const style of styles)
      for (const type of PIECE_TYPES) expect(drawings[tileName(style, type, 5)]!.body).toContain(PATTERNS[type])
  },
)

test('a lone player’s art has no skin but theirs', () => {
  const drawings = art(THEME, 'modern', 1)
  expect(SKIN_NAMES.filter((name) => tileName(name, 'T') in drawings)).toEqual(['gems'])
})
