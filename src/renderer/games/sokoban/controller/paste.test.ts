import { expect, test, vi } from 'vitest'
import { newRun } from '#engine/testing/runs'
import { rules } from '../rules'
import { pasteMoves } from './paste'

function pasted(text: string, ...before: string[]) {
  const run = newRun(rules, { rows: ['#######', '#     #', '#@ $ .#', '#######'] })
  for (const action of before) run.input(0, action)
  const host = { notify: vi.fn() }
  pasteMoves({ run, host, input: (now, action, args) => run.input(now, action, args) }, text)
  return {
    outcome: run.outcome,
    moves: run.values.moves,
    assists: [...run.assists],
    notifications: host.notify.mock.calls.length,
  }
}

const WIN = ['right', 'right', 'right']

test.each([
  ['rRR', [], { outcome: 'won', moves: 3, assists: ['watched'], notifications: 0 }],
  ['rR', [], { outcome: undefined, moves: 2, assists: ['watched'], notifications: 0 }],
  ['ur', [], { outcome: undefined, moves: 2, assists: [], notifications: 0 }],
  ['udrRR', WIN, { outcome: 'won', moves: 5, assists: ['watched'], notifications: 0 }],
  ['u', WIN, { outcome: undefined, moves: 1, assists: [], notifications: 0 }],
  ['d', WIN, { outcome: 'won', moves: 3, assists: [], notifications: 1 }],
])('pasting %s after %j', (text, before, expected) => expect(pasted(text, ...before)).toEqual(expected))
