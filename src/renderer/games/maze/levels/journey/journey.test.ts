import { describe, expect, test } from 'vitest'
import { starsFor } from '#engine/levels'
import { range } from '#engine/rules/numbers'
import { directionArgs } from '#engine/rules/puzzle'
import { newRun } from '#engine/testing/runs'
import type { Result } from '#shared/stored/results'
import { rulesFor, type State } from '../../rules'
import { gemWays } from '../../rules/gem-pars'
import { layoutOf, MARKS } from '../../rules/maze'
import { HUNTER_RANGE } from '../../rules/nodes'
import { explore, isTrapFree, solution } from '../../rules/search'
import { naiveWalks } from '../../testing/naive-walks'
import CLASSIC from '../classic.json'
import { JOURNEY } from '.'

/** Each world from the third on has its idea, and what a maze would be without it. */
const IDEAS: Record<number, (row: string) => string> = {
  2: (row) => row.replaceAll(/[ABC]/g, ' '),
  3: (row) => row.replaceAll('~', ' '),
  4: (row) => row.replaceAll(/[123^>v<]/g, ' '),
  5: (row) => row.replaceAll(/[=I]/g, ' '),
  6: (row) => row.replaceAll(/[!Tt]/g, ' '),
  7: (row) => row.replaceAll('H', ' '),
}

function play(rows: readonly string[], directions: number[]) {
  const run = newRun(rulesFor('journey', 2)!, { rows })
  run.input(0, 'walk', directions)
  const { values, outcome } = run
  return { outcome, values, stars: starsFor({ values } as Result, values.par), state: run.state as State }
}

test('the journey has eight worlds of eight, and opens with the first maze', () => {
  expect(JOURNEY.map(({ world }) => world)).toEqual(range(0, 63).map((index) => index >> 3))
  expect(JOURNEY[0].rows).toEqual(CLASSIC[0].rows)
  for (const field of [({ id }) => id, ({ name }) => name.en, ({ rows }) => rows.join()])
    expect(new Set(JOURNEY.map(field)).size).toBe(64)
})

test('at most a quarter of the levels run from corner to corner', () => {
  const cornerToCorner = JOURNEY.filter(({ rows }) => {
    const { width, height, start, finish } = layoutOf(rows)
    const [across, down] = [(start % width) - (finish % width), Math.floor(start / width) - Math.floor(finish / width)]
    return Math.abs(across) > 0.6 * width && Math.abs(down) > 0.6 * height
  })
  expect(cornerToCorner.length).toBeLessThanOrEqual(16)
})

describe.each(JOURNEY)('world $world: $id', ({ id, rows, world, dark }) => {
  const layout = layoutOf(rows)

  test('is well formed', () => {
    expect(id).toMatch(/^[a-z][a-z0-9-]{2,39}$/)
    expect(rows.filter((row) => row.length !== layout.width)).toEqual([])
    expect(layout.tiles.split('').filter((mark) => !` ${Object.values(MARKS).join('')}`.includes(mark))).toEqual([])
    expect(layout.tiles.replaceAll(/[^SF]/g, '').length).toBe(2)
    if (world === 1) expect(dark).toBe(true)
    // The hunter must never go back to its den in a designed level.
    if (layout.den === -1) return
    const [x, y] = [layout.den % layout.width, Math.floor(layout.den / layout.width)]
    expect(Math.max(x - 1, layout.width - 2 - x, y - 1, layout.height - 2 - y)).toBeLessThanOrEqual(HUNTER_RANGE)
  })

  test('earns three stars by the shortest way, and by the shortest way past every gem', () => {
    const shortest = play(rows, directionArgs(explore(layout).directionsToWin()!))
    expect([shortest.outcome, shortest.stars, shortest.values.moves]).toEqual(['won', 3, shortest.values.shortest])
    if (!layout.tiles.includes(MARKS.gem)) return
    const { outcome, stars, values } = play(rows, directionArgs(gemWays(layout)!.at(-1)!))
    expect([outcome, stars, values.gems, values.moves]).toEqual(['won', 3, values.allGems, values.gemPar])
  })

  if (world < 2) test('cannot be lost', () => expect(isTrapFree(layout)).toBe(true))
  else {
    test('needs its world’s idea', () => {
      expect(solution(layoutOf(rows.map(IDEAS[world]))).length).not.toBe(solution(layout).length)
    })

    test('gives no three stars for heading for the finish, or for following a wall', () => {
      const walks = [...naiveWalks(layout, 4 * solution(layout).length)]
      expect(walks.filter(([, directions]) => play(rows, directions).stars === 3).map(([name]) => name)).toEqual([])
    })
  }
})
