import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { newRun } from '#engine/testing/runs'
import { rules } from '../../rules'
import { garbageRowsIn } from '../../rules/garbage'
import { spawn } from '../../rules/moves'
import { findPath, footprintOf } from '../../rules/paths'
import { moved, PIECE_TYPES, type Piece } from '../../rules/pieces'
import type { Clear } from '../../rules/scoring'
import { atSpawn, fits, freeRows, wellOf } from '../../rules/well'
import { bitboardOf, pieceAt, placements as rowPlacements } from '../bitboard'
import { visibleBoardOf } from '../decision'
import { playOut } from '../match'
import { decide } from '../search'
import { STRENGTHS } from '../strengths'
import { columnsOf } from './columns'
import { findPlacements, placements } from './placements'
import { pieceOf, spinOf } from './shapes'
import { fillSlot, findSlot } from './slots'

const nameOf = (piece: Piece, spin: string) => `${footprintOf(piece)} ${spin}`
const rows = fc.array(fc.constantFrom('.', '.', 'G'), { minLength: 10, maxLength: 10 }).map((cells) => cells.join(''))
const types = fc.constantFrom('T', 'T', ...PIECE_TYPES)
const placementsIn = (well, type) =>
  Array.from(placements.subarray(0, findPlacements(columnsOf(well), PIECE_TYPES.indexOf(type))))

test('the planner finds the same placements and spins as the search by rows', () => {
  fc.assert(
    fc.property(fc.array(rows, { maxLength: 12, size: 'max' }), types, (stack, type) => {
      const well = wellOf(stack)
      const expected = rowPlacements(bitboardOf(well), type).map((each) => nameOf(pieceAt(each), each.spin))
      const found = placementsIn(well, type).map((each) => nameOf(pieceOf(each), spinOf(each)))
      expect(found.sort()).toEqual(expected.sort())
    }),
    { numRuns: 300 },
  )
})

test('at the top of the well, each placement can be reached from where the piece enters', () => {
  fc.assert(
    fc.property(fc.array(rows, { minLength: 2, maxLength: 4 }), types, (top, type) => {
      const well = wellOf([...top, ...Array<string>(16).fill('GGGGGGGGG.')])
      const fallen = moved(atSpawn(type), 0, 1)
      const from = { piece: fits(well, fallen) ? fallen : atSpawn(type), kick: null }
      const found = placementsIn(well, type).map(pieceOf)
      expect(found.length).toBeGreaterThan(0)
      for (const target of found)
        expect(findPath(well, from, target, ['cw', 'ccw', 'left', 'right', 'down'])).toBeDefined()
    }),
    { numRuns: 8 },
  )
})

const DOUBLE_SLOT = ['GGGG......', 'GGG...GGGG', 'GGGG.GGGGG']
const TRIPLE_SLOT = ['GG........', 'G.........', 'G.GGGGGGGG', 'G..GGGGGGG', 'G.GGGGGGGG']
const mirrored = (stack: string[]) => stack.map((row) => row.split('').reverse().join(''))

test.each([
  [DOUBLE_SLOT, 2],
  [TRIPLE_SLOT, 3],
  [['GGGG......', 'GGG...GGG.', 'GGGG.GGGGG'], 1],
  [['GGG...GGGG', 'GGGG.GGGGG'], false],
])('the slot in %j clears %s', (stack, lines) => {
  for (const each of [stack, mirrored(stack)]) {
    const columns = columnsOf(wellOf(each))
    expect(findSlot(columns) && fillSlot(columns)).toBe(lines)
  }
})

// The top strength differs only by a wider beam, which would make these slow.
describe('strength 6', () => {
  const strength = STRENGTHS[5]

  /** Plays some pieces from a position through a player's inputs, and returns the board and its clears. */
  function play(stack: string[], queue: string, pieces: number, more = {}) {
    const run = newRun(rules, { mode: 'sprint' })
    const [first, ...rest] = queue.split('')
    Object.assign(run.state, { well: wellOf(stack), queue: rest, ...more })
    spawn(run.state, first, { emit() {} })
    const clears: Clear[] = []
    run.onEvent = (event) => event.type === 'locked' && event.clear.lines > 0 && clears.push(event.clear)
    playOut(run, [strength], () => run.state.placed === pieces)
    return { board: run.state, clears }
  }

  test('spins a T into a slot for a triple', () => {
    expect(play(TRIPLE_SLOT, 'TOSZJLI', 6).clears[0]).toMatchObject({ lines: 3, spin: 'full' })
  })

  test('builds the roof that a T-spin needs', () => {
    const { clears } = play(['GG.......G', 'GGG...GGGG', 'GGGG.GGGGG', 'GGGG.GGGGG'], 'LJOTSZI', 6)
    expect(clears[0]).toMatchObject({ lines: 2, spin: 'full' })
  })

  test('passes up a plain clear, and waits for the I that keeps back-to-back', () => {
    const { clears } = play(Array<string>(4).fill('.GGGGGGGGG'), 'JLOISZT', 6, { difficult: true, hold: 'S' })
    expect(clears[0]).toMatchObject({ backToBack: true })
  })

  test('takes a perfect clear that is six pieces away', () => {
    const { clears } = play(Array<string>(4).fill('GGGG......'), 'JLOITSZ', 6)
    expect(clears.at(-1)).toMatchObject({ perfect: true })
  })

  test('digs down from high garbage', () => {
    const stack = [2, 7, 4, 0, 8, 3, 6, 1, 9, 5, 2, 7, 0, 4, 8, 3].map((hole) => `${'G'.repeat(hole)}.`.padEnd(10, 'G'))
    const { board } = play(stack, 'SZOTJLI', 25)
    expect(garbageRowsIn(board.well)).toBeLessThanOrEqual(10)
    expect(freeRows(board.well)).toBeGreaterThanOrEqual(8)
  })

  test('cancels garbage that would top it out', () => {
    const stack = Array<string>(14).fill('GGGGGGGGG.')
    const { board } = play(stack, 'OSZJLT', 1, { hold: 'I', incoming: [7] })
    expect([board.over, board.incoming]).toEqual([false, [3]])
  })

  test('keeps a used hold, and plays with no previews', () => {
    const well = wellOf(Array<string>(14).fill('GGGGGGGGG.'))
    const visible = { well, types: ['O'], holdUsed: false, streak: 0, difficult: false, incomingRows: 7 }
    const choose = (more) => decide({ ...visible, ...more }, strength)
    expect(choose({ hold: 'I' })).toMatchObject({ useHold: true, target: { type: 'I' } })
    expect(choose({ hold: 'I', holdUsed: true })).toMatchObject({ useHold: false, target: { type: 'O' } })
    expect(choose({ hold: null })).toMatchObject({ useHold: false, target: { type: 'O' } })
  })

  test('decides alike whatever it was asked before, and not at all for a board that waits', () => {
    const [first, second] = ['a', 'b'].map((seed) => newRun(rules, { mode: 'dig', rows: 10 }, seed).state)
    const decisions = [first, second, first].map((board) => decide(visibleBoardOf(board), strength))
    expect(decisions[2]).toEqual(decisions[0])
    expect(decide(visibleBoardOf({ ...first, wait: { reason: 'no-pieces' } }), strength)).toBeUndefined()
  })
})
