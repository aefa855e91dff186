import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Run } from '#engine/session/run'
import { newRun } from '#engine/testing/runs'
import { rules } from '../rules'
import { findPath, footprintOf } from '../rules/paths'
import { ROTATIONS, PIECE_TYPES } from '../rules/pieces'
import { atSpawn, fits, isGrounded, wellOf } from '../rules/well'
import { bitboardOf, pieceAt, placements } from './bitboard'
import { BOT_STEP_MS, BotSource } from './bot-source'
import { visibleBoardOf } from './decision'
import { playOut } from './match'
import { decide } from './search'
import { STRENGTHS, HINT_STRENGTH } from './strengths'

const rows = fc.array(fc.constantFrom('.', '.', 'G'), { minLength: 10, maxLength: 10 }).map((cells) => cells.join(''))

test('the bot finds just the placements that the rules’ own moves can reach', () => {
  fc.assert(
    fc.property(fc.array(rows, { minLength: 2, maxLength: 5 }), fc.constantFrom(...PIECE_TYPES), (stack, type) => {
      const well = wellOf(stack)
      const from = { piece: { ...atSpawn(type), y: 29 }, kick: null }
      const resting = ROTATIONS.flatMap((rotation) =>
        Array.from({ length: 12 * 9 }, (_, at) => ({ type, rotation, x: (at % 12) - 2, y: 31 + Math.floor(at / 12) })),
      ).filter((piece) => fits(well, piece) && isGrounded(well, piece))
      const reachable = resting.filter((piece) => findPath(well, from, piece, ['cw', 'ccw', 'left', 'right', 'down']))
      expect(placements(bitboardOf(well), type).map(pieceAt).map(footprintOf).sort()).toEqual(
        [...new Set(reachable.map(footprintOf))].sort(),
      )
    }),
    { numRuns: 30 },
  )
})

test('the bot takes a T from hold and spins it into a slot', () => {
  const well = wellOf(['GGGG......', 'GGG...GGGG', 'GGGG.GGGGG'])
  const decision = decide(
    { well, types: ['O'], hold: 'T', holdUsed: false, streak: 0, difficult: false, incomingRows: 0 },
    HINT_STRENGTH,
  )
  expect(decision).toEqual({ useHold: true, spin: 'full', target: { type: 'T', rotation: 2, x: 3, y: 37 } })
})

test('the bot sees no further than the previews', () => {
  const { state } = newRun(rules, { mode: 'sprint' })
  expect(visibleBoardOf(state).types).toHaveLength(6)
  expect(visibleBoardOf({ ...state, handling: { ...state.handling, previews: 1 } }).types).toHaveLength(2)
})

test.each([{ mode: 'sprint' }, { mode: 'dig', rows: 18 }, { mode: 'ultra' }])(
  'the bot finishes $mode through a player’s inputs',
  (setup) => {
    const run = newRun(rules, setup)
    playOut(run, [STRENGTHS[3]], () => run.time > 600_000)
    expect(run.outcome).toBe('won')
  },
)

test('a versus game is won by the stronger, and replays from its log with no bot', () => {
  const run = newRun(rules, { mode: 'versus', strength: 2 })
  playOut(run, [HINT_STRENGTH, STRENGTHS[1]], () => run.time > 600_000)
  expect([run.outcome, run.state.opponent.over]).toEqual(['won', true])
  expect(Run.restore(rules, run).state).toEqual(run.state)
})

test.each([7, 33, 100, 250])('the strongest pace is kept at %i ms a frame', (frameMs) => {
  function piecesIn(ms: number) {
    const run = newRun(rules, { mode: 'ultra' })
    const answers: (() => void)[] = []
    const bot = new BotSource({
      board: () => run.state,
      send: (time, action) => run.input(time, action),
      pieceMs: STRENGTHS.at(-1).pieceMs,
      think: (visible, answer) => answers.push(() => answer(decide(visible, STRENGTHS[2]))),
    })
    while (run.time < 30_000) {
      // A worker's answer arrives between two frames.
      for (const answer of answers.splice(0)) answer()
      run.advanceTo(run.time + ms)
      bot.poll(run.time)
    }
    return run.state.placed
  }
  expect(Math.abs(piecesIn(frameMs) - piecesIn(BOT_STEP_MS))).toBeLessThanOrEqual(1)
})
