import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { anyOf, testDeterminism } from '#engine/testing/determinism'
import { newRun } from '#engine/testing/runs'
import { LEVELS } from '../levels'
import { rules } from '.'
import { readMoves } from './lurd'

function played(rows: readonly string[], moves: string, ...more: string[]) {
  const run = newRun(rules, { rows })
  for (const action of [...readMoves(moves), ...more]) run.input(0, action)
  return run
}

testDeterminism({
  rules,
  setups: fc.constantFrom(...LEVELS).map(({ rows }) => ({ rows })),
  inputs: anyOf('up', 'down', 'left', 'right', 'up', 'down', 'left', 'right', 'undo', 'redo', 'restart'),
})

describe('moves', () => {
  test('walls and a second box stop the keeper, and such a try is no move', () => {
    const run = played(['#######', '#@$$..#', '#######'], 'rlud')
    expect([run.values.moves, run.log, run.state.past]).toEqual([0, [], []])
  })

  test('a level that starts on its goals is won only after a push', () => {
    const rows = ['#######', '#     #', '# @*  #', '#     #', '#######']
    expect(played(rows, 'ud').outcome).toBeUndefined()
    expect(played(rows, 'rurrdl').outcome).toBe('won')
  })

  test('a won level takes no more steps, but can be undone and redone', () => {
    const rows = ['######', '#@$. #', '######']
    expect(played(rows, 'rr').values.moves).toBe(1)
    expect(played(rows, 'r', 'undo').outcome).toBeUndefined()
    expect(played(rows, 'r', 'undo', 'redo').outcome).toBe('won')
  })

  test('a restart can be undone, and a new move ends the redo', () => {
    const { rows } = LEVELS[0]
    expect(played(rows, 'rrr', 'restart').values).toMatchObject({ moves: 0, pushes: 0 })
    expect(played(rows, 'rrr', 'restart', 'undo').state.position).toEqual(played(rows, 'rrr').state.position)
    expect(played(rows, 'rrr', 'undo', 'up', 'redo').values).toMatchObject({ moves: 3, pushes: 0 })
  })

  test('undoing everything gives the start, and redoing it gives the end', () => {
    const actions = fc.array(fc.constantFrom('up', 'down', 'left', 'right', 'right', 'down', 'restart'), {
      size: 'large',
    })
    fc.assert(
      fc.property(fc.constantFrom(...LEVELS), actions, ({ rows }, steps) => {
        const run = played(rows, '', ...steps)
        const end = structuredClone(run.state.position)
        while (run.input(0, 'undo'));
        expect(run.state.position).toEqual(played(rows, '').state.position)
        while (run.input(0, 'redo'));
        expect(run.state.position).toEqual(end)
      }),
    )
  })

  test('queued moves are redone one by one, and a seek goes anywhere among them', () => {
    const run = played(LEVELS[0].rows, '')
    run.input(0, 'queue', [1, 1, 1, 1, 1, 1, 1, 1])
    expect([run.values.moves, rules.history(run.state)]).toEqual([0, { at: 0, length: 6 }])
    expect([4, 4, 7, 6].map((to) => run.input(0, 'seek', [to]) && run.values.moves)).toEqual([4, false, false, 6])
    expect(run.outcome).toBe('won')
  })
})
