import { expect, test } from 'vitest'
import { range } from '#engine/mode'
import { DEFAULT_OPTIONS } from '../custom'
import { layoutOf } from '../rules/maze'
import { isTrapFree } from '../rules/search'
import { customMaze } from './custom-maze'

test.each([0, 20, 50])(
  'with loops at %i, a trap-free maze has the portals and the door that were asked for',
  (loops) => {
    for (const seed of range(1, 12)) {
      const options = { ...DEFAULT_OPTIONS, algorithm: seed % 6, loops, portals: 1, keys: 1 }
      const layout = layoutOf(customMaze(options, String(seed)).rows)
      expect([Object.keys(layout.twins).length, /[ABC]/.test(layout.tiles), isTrapFree(layout)]).toEqual([
        4,
        true,
        true,
      ])
    }
  },
)

test('the smallest mazes are trap-free with every feature', () => {
  for (const seed of range(1, 24)) {
    const options = {
      width: 2 + (seed % 2),
      height: 2,
      algorithm: seed % 6,
      loops: 50,
      portals: 1,
      keys: 1,
      ice: seed % 3 ? 0 : 1,
    }
    expect(isTrapFree(layoutOf(customMaze(options, String(seed)).rows))).toBe(true)
  }
})
