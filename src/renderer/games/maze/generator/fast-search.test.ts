import { expect, test } from 'vitest'
import { range } from '#engine/rules/numbers'
import { fastRandom } from '#engine/rules/random'
import { layoutOf } from '../rules/maze'
import { squareOf } from '../rules/nodes'
import { explore, isTrapFree, solution } from '../rules/search'
import { withChanges } from './draft'
import { hasNoTrap, FastSearch } from './fast-search'
import { generateMaze } from './generate'

test('the fast searches agree with the search over the real rules, wherever the marks are scattered', () => {
  const verdicts = range(1, 300).map((seed) => {
    const randomInt = fastRandom(String(seed))
    const bare = layoutOf(
      generateMaze({ cells: { width: 6, height: 5 }, algorithm: 'kruskal', loops: 40 }, String(seed)),
    )
    const floor = Array.from(bare.tiles.matchAll(/ /g), ({ index }) => index)
    const marks = '~~~~aAbB11^>v<=I!Tt'.split('').filter(() => randomInt(2))
    const layout = withChanges(bare, new Map(marks.map((mark) => [floor[randomInt(floor.length)], mark])))
    const search = new FastSearch(layout)
    const reached = [...new Set(explore(layout).nodes.map(squareOf))].filter((square) => layout.tiles[square] === ' ')
    expect(search.route(layout)).toEqual(solution(layout))
    expect(search.bareSquares(layout, [])).toEqual(reached)
    expect(hasNoTrap(layout)).toBe(isTrapFree(layout))
    return hasNoTrap(layout)
  })
  expect(new Set(verdicts).size).toBe(2)
})
