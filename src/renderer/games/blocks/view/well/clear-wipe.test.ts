import { expect, test } from 'vitest'
import { range } from '#engine/rules/numbers'
import { newBoard } from '../../rules/new-board'
import { RETRO } from '../../rules/rule-set'
import { ROWS, wellOf } from '../../rules/well'
import { shownWell } from './clear-wipe'

test('a clear delay shows the old stack, whose full row is wiped from the middle before the delay ends', () => {
  const board = newBoard('wipe', RETRO, { rows: ['T.........'], queue: [], hold: null })
  expect(shownWell(board)).toBe(board.well)

  board.wait = {
    reason: 'clear',
    from: 100,
    until: 120,
    before: wellOf(['T.........', 'IIIIOOLLLJ']),
    rows: [ROWS - 1],
  }
  const frames = range(100, 119).map((frame) => shownWell({ ...board, counts: { ...board.counts, frame } }).slice(-2))
  expect(new Set(frames.map(([above]) => above))).toEqual(new Set(['T.........']))
  expect([...new Set(frames.map(([, full]) => full))]).toEqual([
    'IIIIOOLLLJ',
    'IIII..LLLJ',
    'III....LLJ',
    'II......LJ',
    'I........J',
    '..........',
  ])
  const firstFrame = { ...board, counts: { ...board.counts, frame: 100 } }
  expect(shownWell(firstFrame, true).slice(-2)).toEqual(['T.........', '..........'])
})
