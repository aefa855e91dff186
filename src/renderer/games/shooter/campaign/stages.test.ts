import { expect, test } from 'vitest'
import { EXPERT, flyUntil, NEWCOMER } from '../bot/autopilot'
import { Pacing } from '../bot/pacing'
import { ATTACKS_OF, STAGE_IDS } from './roster'
import { STAGES } from './stages'
import { flight } from './testing'

const LONG = { timeout: 120_000 }

// Each plane flies each stage on another difficulty. `npm run bench -- pacing` flies all nine campaigns.
test.each([0, 1, 2])(
  'the autopilot finishes each stage with plane %i, in three to four busy minutes',
  LONG,
  (plane) => {
    for (const [index, stage] of STAGE_IDS.entries()) {
      const { run, state } = flight({ plane, start: index + 1, difficulty: ((plane + index) % 3) as 0 })
      const pacing = new Pacing()
      while (!run.outcome && state.acts[0]?.type !== 'tally') {
        flyUntil(run, run.time + 100, EXPERT)
        pacing.sample(state)
      }
      expect([stage, run.outcome, Math.floor(run.time / 60_000), state.tally.survivors]).toEqual([
        stage,
        undefined,
        3,
        5,
      ])
      expect(pacing.busyShare, stage).toBeGreaterThanOrEqual(0.85)
      expect(pacing.longestGap, stage).toBeLessThanOrEqual(2000)
    }
  },
)

test('a slow, clumsy pilot with no bombs finishes Cadet, and does not get far on Ace', LONG, () => {
  const [cadet, ace] = ([0, 2] as const).map((difficulty) => {
    const { run } = flight({ difficulty })
    flyUntil(run, Infinity, NEWCOMER)
    return [run.outcome, run.values.level]
  })
  expect([cadet, ace]).toEqual([
    ['won', 6],
    ['lost', 1],
  ])
})

/** Plays on with a plane that cannot be hit, and shoots each attack down as it begins. */
function skim({ run, state }: ReturnType<typeof flight>, isDone: () => boolean) {
  state.pilots[0].safeUntil = 1e9
  while (!run.outcome && !isDone()) {
    if (state.boss) state.boss.health = 0
    run.advanceTo(run.time + 500)
  }
}

test('Boss Rush has the six bosses’ attacks in order, and then is won', () => {
  const started = flight({ mode: 'boss-rush' })
  skim(started, () => false)
  const attacks = started.events.flatMap((event) => ('attack' in event ? [event.attack] : []))
  expect(attacks).toEqual(STAGES.flatMap(({ boss }) => ATTACKS_OF[boss]))
  expect([started.run.outcome, started.state.tally.enemies]).toEqual(['won', 0])
})

test('Endless deals by its seed', () => {
  const dealt = (seed: string) => {
    const { run, state } = flight({ mode: 'endless' }, seed)
    run.advanceTo(10)
    return JSON.stringify([state.stage, state.pending])
  }
  expect(new Set(['a', 'b', 'c', 'a'].map(dealt)).size).toBe(3)
})

test('Endless may open in any of the first three places', () => {
  const openings = Array.from({ length: 30 }, (_, seed) => flight({ mode: 'endless' }, String(seed)).state.stage)
  expect(new Set(openings)).toEqual(new Set([1, 2, 3]))
})

test('Endless changes place at each round, has a boss in each, and grows harder', LONG, () => {
  const started = flight({ mode: 'endless', difficulty: 0 })
  const { state, events } = started
  const rounds = [1, 2, 3, 4, 5].map((round) => {
    skim(started, () => state.round === round && state.acts[0]?.type === 'tally')
    return { stage: state.stage, difficulty: state.difficulty, enemies: state.tally.enemies }
  })
  expect(rounds.map(({ difficulty }) => difficulty)).toEqual([0, 0, 1, 1, 2])
  expect(rounds.filter(({ stage }, index) => stage === rounds[index - 1]?.stage)).toEqual([])
  expect(rounds[4].enemies).toBeGreaterThan(rounds[0].enemies)
  expect(events.filter(({ type }) => type === 'boss-destroyed')).toHaveLength(5)
})
