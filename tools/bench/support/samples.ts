import type { Result } from '#shared/stored/results'
import { LEVELS } from '../../../src/renderer/games/sokoban/levels'

/** Returns a .sok file that repeats our own levels, each made a different board by a pattern of walls under it. */
export function collectionOf(count: number): string {
  const levels = Array.from({ length: count }, (_, index) => {
    const { rows, solution } = LEVELS[index % LEVELS.length]!
    const pattern = `#${index.toString(2).replaceAll('0', ' ').replaceAll('1', '#')}#`
    return `; ${index + 1}\n\n${rows.join('\n')}\n${pattern}\n\nSolution\n${solution}\n`
  })
  return `Collection: ${count} rooms\n\n${levels.join('\n')}`
}

/** Returns a board of 200 by 200 squares with 11,000 boxes. */
export function hugeBoard(): string {
  let boxes = 0
  const inner = Array.from(
    { length: 198 },
    (_, y) =>
      `#${(y % 3 === 0 ? '' : Array.from({ length: 99 }, (_pair, x) => (x > 3 && boxes++ < 11_000 ? '$.' : '  ')).join('')).padEnd(198)}#`,
  )
  return ['#'.repeat(200), `#@${inner[0]!.slice(2)}`, ...inner.slice(1), '#'.repeat(200)].join('\n')
}

export const resultOf = (id: number): Result => ({
  id: `${id}`.padStart(20, '0'),
  game: 'blocks',
  mode: 'marathon',
  rules: 1,
  options: {},
  outcome: 'lost',
  values: { score: id, lines: 100, level: 11, pieces: 260, time: 600_000 },
  assists: [],
  endedAt: Date.now(),
})
