import { expect, test } from 'vitest'
import { fastRandom } from '#engine/rules/random'
import { HIGH_CONTRAST_PALETTE, PALETTE } from '#shared/palette'
import { LEVELS } from '../levels'
import { readBoard } from '../rules/board'
import { art } from '.'
import { placeTiles } from './place-tiles'
import { placeOf, PLACES } from './places'
import { propPoints, scenery } from './scenery'
import { trimAt, TRIMS } from './trim'

function luminance(colour: string) {
  const [red, green, blue] = [1, 3, 5].map(
    (at) => ((parseInt(colour.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4,
  )
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}
const contrast = (light: string, dark: string) => (luminance(light) + 0.05) / (luminance(dark) + 0.05)

test('a built-in level is played in its pack’s place, and any other in the warehouse', () => {
  expect(LEVELS.map(({ rows }) => placeOf(readBoard(rows)))).toEqual(LEVELS.map(({ pack }) => pack))
  expect(placeOf(readBoard(['#####', '#@$.#', '#####']))).toBe('warehouse')
})

test.each(Object.entries(PLACES))('%s is complete, and its marks stand out from its floor', (_, place) => {
  const tiles = placeTiles(place, { ...PALETTE, highContrast: false, patterns: false })
  const plain = Object.keys(art(PALETTE)).filter((name) => /^(wall|floor|goal|crate)/.test(name))
  expect(Object.keys(tiles).sort()).toEqual([...plain, ...TRIMS].sort())
  const site = {
    window: { width: 900, height: 600 },
    room: [{ x: 300, y: 50, width: 300, height: 500 }],
    scrolls: false,
    text: [],
  }
  const [day, night] = [true, false].map((isDay) => scenery(place, site, isDay))
  expect(day.body).not.toBe(night.body)
  for (const { body } of [...Object.values(tiles), day, night]) expect(body).not.toMatch(/undefined|NaN|filter/)
  for (const mark of [PALETTE.gold, PALETTE.cyan, PALETTE.green, PALETTE.red, place.colours.crate])
    expect(contrast(mark, place.colours.floor)).toBeGreaterThan(3)
})

test('high contrast has the plain room in every place', () => {
  const theme = { ...HIGH_CONTRAST_PALETTE, highContrast: true, patterns: false }
  for (const place of Object.values(PLACES)) expect(placeTiles(place, theme)).toEqual({})
})

test('trim finishes inner corners, and shades the floor under walls', () => {
  const board = readBoard(['#######', '#@ #  #', '#$    #', '#.    #', '#######'])
  const at = (x: number, y: number, withBox = false) => trimAt(board, y * board.width + x, withBox)
  expect([at(0, 0), at(3, 0), at(6, 0)]).toEqual(['corner-right', 'corner-both', 'corner-left'])
  expect([at(1, 1), at(2, 1), at(1, 2), at(4, 2)]).toEqual(['shadow-both', 'shadow-up', 'shadow-left', 'shadow-corner'])
  expect([at(2, 3), at(1, 2, true)]).toEqual([undefined, undefined])
})

test('props stand inside the window and clear of the room', () => {
  const draw = fastRandom('rooms')
  for (let round = 0; round < 30; round++) {
    const window = { width: 900 + draw(1200), height: 800 + draw(300) }
    const room = { x: 200 + draw(200), y: draw(300), width: 100 + draw(400), height: 200 + draw(500) }
    const points = propPoints(window, [room])
    expect(points.length).toBeGreaterThan(1)
    for (const { x, y, size } of points) {
      const [reach, height] = [60 * size, 130 * size]
      expect(x < window.width && y < window.height).toBe(true)
      expect(
        x + reach <= room.x || x - reach >= room.x + room.width || y <= room.y || y - height >= room.y + room.height,
      ).toBe(true)
    }
  }
})
