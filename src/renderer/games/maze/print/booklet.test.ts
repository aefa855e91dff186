import { expect, test } from 'vitest'
import { range } from '#engine/rules/numbers'
import { customMaze } from '../maker/custom-maze'
import { DEFAULT_OPTIONS } from '../maker/options'
import { layoutOf } from '../rules/maze'
import { en } from '../text/play/en'
import { booklet } from './booklet'
import { bookletMaze } from './booklet-maze'
import { printable } from './printable'

const OPTIONS = { ...DEFAULT_OPTIONS, width: 8, height: 8, keys: 1, bridges: 1 }
const mazesOf = (seed: string) => range(1, 3).map((number) => bookletMaze(OPTIONS, seed, number))

test('each maze in a booklet is different, and is the one that its printed seed gives', () => {
  const mazes = mazesOf('oak')
  expect(new Set(mazes.map(({ puzzle }) => puzzle)).size).toBe(3)
  for (const { seed, puzzle } of mazes) expect(puzzle).toBe(printable(layoutOf(customMaze(OPTIONS, seed).rows), false))
})

test('the legend has only the ideas that are used, the solutions come last, and a seed stays text', () => {
  const mazes = mazesOf('<script>')
  const page = booklet(mazes, OPTIONS, '')
  const explained = Object.entries(en.booklet.legend).filter(([, text]) => page.includes(text))
  expect(explained.map(([name]) => name)).toEqual(['ends', 'keys', 'bridges'])
  const places = [...mazes.map(({ puzzle }) => puzzle), ...mazes.map(({ solved }) => solved)].map((picture) =>
    page.lastIndexOf(picture),
  )
  expect(places).toEqual(places.toSorted((a, b) => a - b))
  expect(places).not.toContain(-1)
  expect(page).not.toContain('<script>')
})

test('a solution numbers the places where it turns back', () => {
  const layout = layoutOf(['WWWWWWW', 'Wa S AF', 'WWWWWWW'])
  expect([printable(layout, true).includes('>1<'), printable(layout, false).includes('>1<')]).toEqual([true, false])
})
