import { expect, test } from 'vitest'
import { lineTo, paint } from './painting'

test.each([
  [{ x: 0, y: 0 }, { x: 4, y: 0 }, [' ####', '     ']],
  [{ x: 4, y: 1 }, { x: 1, y: 0 }, [' ##  ', '   # ']],
  [{ x: 2, y: 1 }, { x: 9, y: 1 }, ['     ', '   ##']],
  [{ x: 2, y: 1 }, { x: 2, y: 1 }, ['     ', '     ']],
])('a stroke from %j to %j leaves no gap', (from, to, rows) =>
  expect(lineTo(from, to).reduce((before, at) => paint(before, at, 'wall'), ['     ', '     '])).toEqual(rows),
)
