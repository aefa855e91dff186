import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Run } from '#engine/session/run'
import { newRun } from '#engine/testing/runs'
import { rules } from '../rules'
import { findWay } from '../rules/paths'
import { cellsOf, FACINGS, KINDS } from '../rules/pieces'
import { entering, fits, isGrounded, wellOf } from '../rules/well'
import { fieldOf, pieceAt, placements } from './field'
import { playOut } from './match'
import { decide, sightOf } from './search'
import { STRENGTHS, STRONGEST } from './strengths'

const footprint = (piece) =>
  cellsOf(piece)
    .map(({ x, y }) => 10 * y + x)
    .sort((a, b) => a - b)
    .join()
const rows = fc.array(fc.constantFrom('.', '.', 'G'), { minLength: 10, maxLength: 10 }).map((cells) => cells.join(''))

test('it finds just the placements that the rules’ own moves can reach', () => {
  fc.assert(
    fc.property(fc.array(rows, { minLength: 2, maxLength: 5 }), fc.constantFrom(...KINDS), (stack, kind) => {
      const well = wellOf(stack)
      const from = { piece: { ...entering(kind), y: 29 }, kick: null }
      const resting = FACINGS.flatMap((facing) =>
        Array.from({ length: 12 * 9 }, (_, at) => ({ kind, facing, x: (at % 12) - 2, y: 31 + Math.floor(at / 12) })),
      ).filter((piece) => fits(well, piece) && isGrounded(well, piece))
      const reachable = resting.filter((piece) => findWay(well, from, piece, ['cw', 'ccw', 'left', 'right', 'down']))
      expect(placements(fieldOf(well), kind).map(pieceAt).map(footprint).sort()).toEqual(
        [...new Set(reachable.map(footprint))].sort(),
      )
    }),
    { numRuns: 30 },
  )
})

test('it takes a T from hold and spins it into a slot', () => {
  const well = wellOf(['GGGG......', 'GGG...GGGG', 'GGGG.GGGGG'])
  const decision = decide(
    { well, kinds: ['O'], hold: 'T', holdUsed: false, streak: 0, difficult: false, waiting: 0 },
    STRONGEST,
  )
  expect(decision).toEqual({ useHold: true, spin: 'full', target: { kind: 'T', facing: 2, x: 3, y: 37 } })
})

test('it sees no further than the previews', () => {
  const { state } = newRun(rules, { mode: 'sprint' })
  expect(sightOf(state).kinds).toHaveLength(6)
  expect(sightOf({ ...state, handling: { ...state.handling, previews: 1 } }).kinds).toHaveLength(2)
})

test.each([{ mode: 'sprint' }, { mode: 'dig', rows: 18 }, { mode: 'ultra' }])(
  'it finishes $mode through a player’s inputs',
  (setup) => {
    const run = newRun(rules, setup)
    playOut(run, [STRENGTHS[3]], () => run.time > 600_000)
    expect(run.outcome).toBe('won')
  },
)

test('a versus game is won by the stronger, and replays from its log with no bot', () => {
  const run = newRun(rules, { mode: 'versus', strength: 2 })
  playOut(run, [STRONGEST, STRENGTHS[1]], () => run.time > 600_000)
  expect([run.outcome, run.state.rival.over]).toEqual(['won', true])
  expect(Run.restore(rules, run).state).toEqual(run.state)
})
