import { expect, test } from 'vitest'
import { range } from '#engine/rules/numbers'
import { fastRandom } from '#engine/rules/random'
import { newRun } from '#engine/testing/runs'
import { customMaze } from '../maker/custom-maze'
import { rules } from '../rules'
import { layoutOf, rowsOf } from '../rules/maze'
import { isTrapFree } from '../rules/search'
import { wander } from '../testing/blunders'
import { mistakesOf, reviewed, walked } from '../testing/reviews'
import { Visibility } from '../view/visibility'

const LONG_DEAD_END = ['S              F', 'WWW WWWWWWWWWWWW', 'WWW          WWW']

test('a dead end is blamed in daylight, but not in the dark until the torch has shown its end', () => {
  const turnsAtOnce = '3r 2d 5r 5l 2u 12r'
  expect(mistakesOf(walked(LONG_DEAD_END, turnsAtOnce))).toHaveLength(1)
  expect(mistakesOf(walked(LONG_DEAD_END, turnsAtOnce, true))).toEqual([])
  expect(mistakesOf(walked(LONG_DEAD_END, '3r 2d 9r 9l 2u 12r', true))).toEqual([
    'seen-dead-end: Going right here led to a dead end you could already see, and it cost 8 moves. Go left instead, toward new ground.',
  ])
})

test('in the dark, a dead end is blamed on a second visit', () => {
  expect(mistakesOf(walked(LONG_DEAD_END, '3r 2d 5r 5l 2u l r 2d 3r 3l 2u 12r', true))[0]).toBe(
    'seen-dead-end: Going down here led to a dead end you had already tried, and it cost 10 moves. Go right instead, toward new ground.',
  )
})

test('in the dark, a key is late only if it had been seen', () => {
  const corridor = ['S             AF', 'WW WWWWWWWWWWWWW']
  expect(mistakesOf(walked([...corridor, 'WWaWWWWWWWWWWWWW'], '10r 8l 2d 2u 13r', true))).toEqual([
    'late-key: You had seen this key but went right without it, and it cost 16 moves. Go down and fetch the key first.',
  ])
  expect(mistakesOf(walked([...corridor, 'WW      aWWWWWWW'], '10r 8l 2d 6r 6l 2u 13r', true))).toEqual([])
})

test('a maze that scrolls is blamed only for a dead end that was in view', () => {
  const rowsWith = (length) => [
    `S${' '.repeat(70)}F`,
    'WWW '.padEnd(72, 'W'),
    `WWW ${' '.repeat(length)}`.padEnd(72, 'W'),
  ]
  const script = '3r 2d 6r 6l 2u 68r'
  expect(mistakesOf(walked(rowsWith(6), script))[0]).toMatch(/^seen-dead-end: Going down .* cost 16 moves/)
  expect(mistakesOf(walked(rowsWith(30), script))).toEqual([])
})

/** Returns a maze that looks the same from every square of a run, and differs wherever chance allows elsewhere. */
function withUnseenChanged({ board, position }, randomInt) {
  const { seen } = new Visibility(board, Object.keys(position.visited).map(Number))
  const marks = board.tiles.split('')
  for (const _ of range(1, 12)) {
    const changed = marks.map((mark, square) =>
      seen[square] || !'W '.includes(mark) || randomInt(12) > 0 ? mark : 'W    '.charAt(randomInt(5)),
    )
    if (isTrapFree(layoutOf(rowsOf({ ...board, tiles: changed.join('') })))) Object.assign(marks, changed)
  }
  return rowsOf({ ...board, tiles: marks.join('') })
}

test.each(range(1, 12))('changing what was never seen changes no claim, in maze %i', (seed) => {
  const randomInt = fastRandom(`unseen ${seed}`)
  const size = seed % 4 === 0 ? { width: 32, height: 12 } : { width: 10, height: 8, dark: 1 }
  const features = { loops: 10, keys: seed % 2, ice: Number(seed % 3 === 0), portals: Number(seed % 5 === 0) }
  const setup = customMaze({ ...size, ...features, algorithm: seed % 6 }, String(seed))
  const run = newRun(rules, setup)
  for (const _ of range(1, 25))
    for (const direction of wander(run.state, 9, randomInt).directions) run.input(run.time + 200, direction)

  const rows = withUnseenChanged(run.state, randomInt)
  const twin = newRun(rules, { ...setup, rows })
  for (const input of run.log) twin.apply(input)
  const claimsOf = (each) => reviewed(each).mistakes.map(({ snapshot: _snapshot, ...claim }) => claim)
  expect(rows).not.toEqual(setup.rows)
  expect(claimsOf(run)).not.toEqual([])
  expect(claimsOf(twin)).toEqual(claimsOf(run))
})
