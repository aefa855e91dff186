import { expect, test } from 'vitest'
import type { Mode } from '#engine/mode'
import type { Result } from '#shared/stored/results'
import { standingOf } from './standing'

const HIGH_SCORE = { ranking: { by: 'score', best: 'highest' }, hud: [{ name: 'score' }] } as Mode
const FEW_MOVES = { ranking: { by: 'score', best: 'lowest' }, hud: [{ name: 'score' }] } as Mode

const resultOf = (score: number, assists?: string[]) =>
  ({ outcome: 'won', values: { score }, assists }) as unknown as Result

test.each([
  ['a first record', HIGH_SCORE, resultOf(100), undefined, 'small'],
  ['a first score of nothing', HIGH_SCORE, resultOf(0), undefined, 'none'],
  ['a first run with no faults', FEW_MOVES, resultOf(0), undefined, 'small'],
  ['a first unaided record', HIGH_SCORE, resultOf(50), resultOf(100, ['hinted']), 'small'],
  ['a narrow best', HIGH_SCORE, resultOf(109), resultOf(100), 'medium'],
  ['a best by a tenth', HIGH_SCORE, resultOf(110), resultOf(100), 'large'],
  ['far fewer moves', FEW_MOVES, resultOf(80), resultOf(100), 'large'],
  ['a tie', HIGH_SCORE, resultOf(100), resultOf(100), 'none'],
  ['a worse result', FEW_MOVES, resultOf(101), resultOf(100), 'none'],
  ['an assisted result above an unaided best', HIGH_SCORE, resultOf(200, ['hinted']), resultOf(100), 'none'],
])('%s is celebrated in proportion', (_, mode, result, previousBest, celebration) => {
  expect(standingOf(mode, { result, previousBest }).celebration).toBe(celebration)
})
