import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { range } from '#engine/rules/numbers'
import { OUTLINE_NAMES } from '../generator/outlines'
import { layoutOf, withoutHunter } from '../rules/maze'
import { isTrapFree, solution } from '../rules/search'
import { customMaze } from './custom-maze'
import { IDEAS, marksOnRoute, missingIdeas } from './ideas'
import { DEFAULT_OPTIONS } from './options'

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

// These hashes come from the first release's code.
test.each([
  [3, 2, 48, '79552b3d9e15fd77'],
  [7, 9, 48, 'e4216bb6eda594ea'],
  [16, 11, 24, '29a82607485235d0'],
  [40, 30, 6, '6a547f234e16a082'],
])('the released seeds give the same mazes at %i by %i', (width, height, count, hash) => {
  const mazes = range(1, count).map((seed) => {
    const bits = 15 - Math.floor((seed - 1) / 3)
    const ideas = Object.fromEntries(IDEAS.slice(0, 4).map((idea, bit) => [idea, (bits >> bit) & 1]))
    const options = { ...DEFAULT_OPTIONS, width, height, algorithm: seed % 6, loops: [0, 10, 0, 50, 25][seed % 5] }
    return customMaze({ ...options, ...ideas }, String(seed))
  })
  expect(createHash('sha256').update(JSON.stringify(mazes)).digest('hex').slice(0, 16)).toBe(hash)
})

const EVERY_IDEA = Object.fromEntries(IDEAS.map((idea) => [idea, 1]))

test.each(OUTLINE_NAMES)(
  'the %s outline at any size can be won with every idea, and only its hunter can trap',
  (name) => {
    for (const [seed, [width, height]] of [
      [2, 2],
      [7, 7],
      [30, 7],
      [14, 12],
    ].entries()) {
      const outline = OUTLINE_NAMES.indexOf(name)
      const options = {
        ...EVERY_IDEA,
        width,
        height,
        outline,
        algorithm: (seed + outline) % 6,
        loops: 15 * ((seed + outline) % 3),
      }
      const layout = layoutOf(customMaze(options, String(seed)).rows)
      expect(solution(layout).length).toBeGreaterThan(0)
      expect(isTrapFree(withoutHunter(layout))).toBe(true)
      expect(layout.tiles.includes('_')).toBe(outline > 0 && Math.min(width, height) >= 7)
    }
  },
)

test.each([
  ['bridges', /[=I]/g, 'W'],
  ['switches', /!/g, ' '],
  ['hunter', /H/g, ' '],
])('the idea of %s changes the shortest way', (idea, marks, plain) => {
  for (const seed of range(0, 13)) {
    const options = { ...DEFAULT_OPTIONS, algorithm: seed % 6, outline: seed % 7, loops: 20 * (seed % 2), [idea]: 1 }
    const { rows } = customMaze(options, String(seed))
    const without = layoutOf(rows.map((row) => row.replaceAll(marks, plain)))
    expect(missingIdeas(options, marksOnRoute(layoutOf(rows)))).toEqual([])
    expect(solution(without).length).not.toBe(solution(layoutOf(rows)).length)
  }
})
