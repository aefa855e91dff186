import { expect, test } from 'vitest'
import { rules } from '../rules'
import { definitionOf } from '../rules/modes'
import { MODERN } from '../rules/rule-set'
import { droughtCounter } from './drought'
import { figureReader } from './figures'
import { paceAgainst } from './pace'
import { describeSplits } from './splits'
import { trendsOf } from './trends'

const SETUPS = {
  sprint: { mode: 'sprint', lines: 20 },
  dig: { mode: 'dig', rows: 10 },
  ultra: { mode: 'ultra' },
  marathon: { mode: 'marathon', startLevel: 1 },
  master: { mode: 'master', turning: 0 },
  retro: { mode: 'retro', startLevel: 19 },
}
const ALL_ON = { showPace: 1, showSpeed: 1, showPresses: 1, showAttack: 1, showFaults: 1, showRetro: 1 }

const gaps = (mode, rankedBy, best, moments) => {
  const pace = paceAgainst(best, definitionOf(SETUPS[mode]), rankedBy)
  return moments.map((values) => pace(values)?.amount)
}

function shown(mode, preferences, change = {}) {
  const state = Object.assign(rules.start(SETUPS[mode], 'oak'), change)
  const read = figureReader({ run: { state, header: { mode, seed: 'oak' } }, best: undefined })
  return Object.fromEntries(read({}, preferences).map(({ name, text }) => [name, text]))
}

test('a sprint’s gap is taken at each clear, between the record’s splits, and grows in a stall', () => {
  const best = { lines: 22, time: 30_000, split1: 10_000, split2: 30_000 }
  const moments = [
    [0, 3000],
    [4, 3500],
    [4, 7000],
    [4, 9000],
    [15, 22_000],
    [21, 29_000],
  ].map(([lines, time]) => ({ lines, time }))
  expect(gaps('sprint', 'time', best, moments)).toEqual([0, -500, -500, 1000, 2000, -1000])
})

test('dig goes by its rows, master by its levels as far as the record got, and ultra by its score', () => {
  expect(gaps('dig', 'time', { left: 0, time: 20_000 }, [{ left: 7, lines: 9, time: 5000 }])).toEqual([-1000])
  const levels = [125, 151].map((level) => ({ level, time: 70_000 }))
  expect(gaps('master', 'score', { level: 150, time: 80_000, split1: 50_000 }, levels)).toEqual([5000, undefined])
  expect(gaps('ultra', 'score', { score: 8000 }, [{ score: 2500, time: 30_000 }])).toEqual([500])
  expect(gaps('marathon', 'score', { score: 8000 }, [{ score: 2500, time: 30_000 }])).toEqual([-5500])
})

test('master’s splits are sections, each with its own time and gap, and the last ends at 999', () => {
  const state = rules.start(SETUPS.master, 'oak')
  for (let section = 1; section <= 10; section++) state.stats.splits.push({ time: section * 60_000, score: 0 })
  const splits = describeSplits(state, { split1: 50_000, split2: 115_000 })
  expect([0, 1, 9].map((index) => splits[index])).toMatchObject([
    { label: 'Levels 0–100', time: 60_000, gap: 10_000 },
    { label: 'Levels 100–200', time: 60_000, gap: -5000 },
    { label: 'Levels 900–999', time: 60_000, gap: undefined },
  ])
})

test('only the figures that are chosen, and that mean something under the rules, are shown', () => {
  const played = { placed: 30, time: 20_000, attack: 5, lines: 10, clears: { quad: 2 } }
  const stats = { presses: 90, faults: 3, splits: [] }
  expect(shown('sprint', ALL_ON, { ...played, stats })).toEqual({
    speed: '1.50',
    presses: '3.00',
    attack: '15.0',
    faults: '3',
  })
  expect(Object.keys(shown('sprint', { showAttack: 1 }))).toEqual(['attack'])
  expect(shown('master', ALL_ON)).not.toHaveProperty('faults')
  expect(shown('retro', ALL_ON, played)).toMatchObject({ quads: '80%', drought: expect.any(String) })
  expect(shown('sprint', ALL_ON, { ruleSet: { ...MODERN, randomiser: 'none' } })).toEqual({})
})

test.each(['oak', 'elm', 'ash', 'yew'])('the drought follows the pieces that the seed %s really deals', (seed) => {
  const state = rules.start(SETUPS.retro, seed)
  const dealt = []
  for (let time = 0; !state.over; time += 100)
    rules.advance(state, time, (event) => event.type === 'locked' && dealt.push(event.piece.type))
  const drought = droughtCounter(seed, state.ruleSet)
  expect(dealt.length).toBeGreaterThan(8)
  expect(dealt.map((_, index) => drought(index + 1))).toEqual(
    dealt.map((_, index) => index - dealt.lastIndexOf('I', index)),
  )
})

test('trends come from stored values, and leave out a result that lacks them', () => {
  const measure = (values) => trendsOf('sprint').map((trend) => trend.measure({ values }))
  expect(measure({ pieces: 50, time: 25_000, faults: 4 })).toEqual([2, 8])
  expect(measure({ pieces: 50, time: 25_000 })).toEqual([2, undefined])
  expect(measure({ pieces: 2, time: 0, faults: 0 })).toEqual([undefined, undefined])
})

test('a match is charted at the speed of its rounds, without the breaks', () => {
  const [speed] = trendsOf('versus')
  expect(speed.measure({ values: { pieces: 120, time: 67_600, breaks: 7600 } })).toBe(2)
})
