import { expect, test } from 'vitest'
import { range } from '#engine/rules/numbers'
import { fastRandom } from '#engine/rules/random'
import type { Board, StartPosition } from '../../rules/board'
import { playerHooks } from '../../rules/mode-hooks'
import { dealPiece, drop, lock, shift, turn } from '../../rules/moves'
import { newBoard } from '../../rules/new-board'
import { cellsOf } from '../../rules/pieces'
import { MASTER, MODERN, RETRO } from '../../rules/rule-set'
import { newState } from '../../rules/solo'
import { atSpawn, fits, landed, wellOf } from '../../rules/well'
import { topOutCells } from './top-out'

const hooks = { emit() {} }
const boardWith = (rows: string[], queue: StartPosition['queue']): Board =>
  newBoard('top', { ...MODERN, randomiser: 'none' }, { rows, queue, hold: null })
const tower = (row: string): string[] => Array<string>(20).fill(row)

test('the cells of the next piece are marked while the falling piece would land on them', () => {
  const board = boardWith(tower('....OO....').slice(1), ['O', 'T'])
  expect(topOutCells(board)).toEqual(cellsOf(atSpawn('T')))
  board.piece = { ...board.piece, x: 0 }
  expect(topOutCells(board)).toEqual([])
})

test('a piece that would lock wholly above the well is warned of, even if it is the last', () => {
  const board = boardWith(tower('OO........'), ['O'])
  board.piece = { ...atSpawn('O'), x: 0 }
  expect(topOutCells(board)).toEqual(cellsOf(board.piece))
})

test('there is no warning if the drop clears the way', () => {
  const board = boardWith([], ['I', 'T'])
  board.well = wellOf(['....O.....', '.OOOOOOOOO', ...tower('O.OOOOOOOO').slice(1)])
  board.piece = { type: 'I', rotation: 1, x: -2, y: 15 }
  expect(fits(board.well, atSpawn('T'))).toBe(false)
  expect(topOutCells(board)).toEqual([])
})

test.each(Object.entries({ MODERN, MASTER, RETRO }))(
  'in %s, the warning is given exactly when the drop tops out',
  (name, ruleSet) => {
    const draw = fastRandom(name)
    let [warned, unwarned] = [0, 0]
    for (const game of range(1, 40)) {
      const board = newBoard(`game ${game}`, ruleSet)
      while (!board.over) {
        for (let turns = draw(3); turns > 0; turns--) turn(board, 1, hooks)
        const side = draw(2) ? 1 : -1
        for (let steps = draw(5); steps > 0; steps--) shift(board, side, hooks)
        const isWarned = topOutCells(board).length > 0
        board.piece = landed(board.well, board.piece)
        lock(board, hooks)
        if (board.wait) {
          expect(topOutCells(board).length > 0).toBe(isWarned)
          dealPiece(board, hooks)
        }
        expect(board.over).toBe(isWarned)
        if (isWarned) warned++
        else unwarned++
      }
    }
    expect(unwarned).toBeGreaterThan(10 * warned)
  },
)

test('with no previews, the warning is the same whatever comes next', () => {
  const marks = (['O', 'I', 'S'] as const).map((next) => {
    const board = boardWith(tower('......OO..'), ['T', next])
    board.well = wellOf(['......O...', ...tower('......OO..')])
    return topOutCells({ ...board, piece: { ...atSpawn('T'), x: 0 }, handling: { ...board.handling, previews: 0 } })
  })
  expect(marks).toEqual(Array(3).fill(cellsOf(atSpawn('I'))))
})

test('garbage that is about to rise is allowed for, unless the drop clears a line', () => {
  const board = boardWith([...tower('....OO....').slice(3), 'OO..OOOOOO'], ['O', 'T'])
  board.incoming = [4]
  board.piece = { ...board.piece, x: 0 }
  expect([topOutCells(board, 2), topOutCells(board, 3)]).toEqual([[], cellsOf(atSpawn('T'))])
  board.piece = { ...board.piece, x: 2 }
  expect(topOutCells(board)).toEqual([])
})

test('with a dig and rising garbage, the warning is given exactly when the drop tops out', () => {
  const draw = fastRandom('garbage')
  for (const game of range(1, 60)) {
    const state = newState({ ruleSet: { ...MODERN, garbage: { digRows: 40, piecesPerRow: 3 } } }, `game ${game}`)
    const modeHooks = playerHooks(state, () => {})
    while (!state.over) {
      for (let turns = draw(3); turns > 0; turns--) turn(state, 1, modeHooks)
      const side = draw(2) ? 1 : -1
      for (let steps = draw(5); steps > 0; steps--) shift(state, side, modeHooks)
      const isWarned = topOutCells(state).length > 0
      drop(state, modeHooks)
      expect(state.over).toBe(isWarned)
    }
  }
})
