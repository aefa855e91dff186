import { expect, test } from 'vitest'
import { rules } from '../rules'
import { music } from '.'

test('the music grows in intensity as boxes reach their goals', () => {
  const state = rules.start({ rows: ['#####', '#@$.#', '# $.#', '# $.#', '# $.#', '#####'] }, 'music')
  const intensities = [1, 2, 3].map(() => {
    for (const action of ['right', 'left', 'down']) rules.apply(state, { player: 1, action, args: [] }, () => {})
    return music(state).intensity
  })
  expect(intensities).toEqual([1, 2, 3])
})
