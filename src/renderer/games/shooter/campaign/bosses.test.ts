import { describe, expect, test } from 'vitest'
import { EXPERT, flyUntil } from '../bot/autopilot'
import { Pacing } from '../bot/pacing'
import { BOSSES } from './bosses'
import { ATTACK_IDS, ATTACKS_OF } from './roster'
import { STAGES } from './stages'
import { addBullet, advanceUntil, flight, practiceOf } from './testing'

const SAFE = { safeUntil: 1e9 }

test('each stage’s boss has at least four attacks, and parts', () => {
  for (const { boss } of STAGES) expect([ATTACKS_OF[boss].length >= 4, BOSSES[boss].slots.length]).toEqual([true, 4])
})

test.each(ATTACK_IDS.map((attack, index) => [attack, index % 3] as const))(
  'on Ace, %s keeps 40 bullets on the field, and plane %i beats it unhurt',
  (attack, plane) => {
    const [{ run, state }, pacing] = [practiceOf(attack, { difficulty: 2, plane }), new Pacing()]
    while (!run.outcome) {
      flyUntil(run, run.time + 200, EXPERT)
      pacing.sample(state)
    }
    const counts = pacing.bullets.get(attack)!.sort((a, b) => a - b)
    expect(run.outcome).toBe('won')
    expect(counts[counts.length >> 1]).toBeGreaterThanOrEqual(40)
  },
)

test.each(ATTACK_IDS)('%s fires more on each harder difficulty, with the same health', (attack) => {
  const [cadet, pilot, ace] = ([0, 1, 2] as const).map((difficulty) => {
    const { run, state } = practiceOf(attack, { difficulty })
    Object.assign(state.pilots[0], SAFE, { x: 0 })
    run.advanceTo(10)
    const [{ health }, fired] = [state.boss!, new Set()]
    for (let time = 500; time <= 9000; time += 500)
      for (const bullet of (run.advanceTo(time), state.bullets)) fired.add(bullet)
    return { health, fired: fired.size }
  })
  expect([pilot.health, ace.health]).toEqual([cadet.health, cadet.health])
  expect([cadet.fired < pilot.fired, pilot.fired < ace.fired]).toEqual([true, true])
})

test.each(ATTACK_IDS)('on Pilot, %s cannot be beaten by sitting still, with its parts or without', (attack) => {
  for (const [x, y, stripped] of [
    [263, 650, false],
    [219, 650, false],
    [226, 650, true],
    [205, 480, true],
  ] as const) {
    const { run, state } = practiceOf(attack)
    Object.assign(state.pilots[0], { x, y, slowLocked: true })
    run.advanceTo(10)
    if (stripped) state.boss!.parts = []
    while (!run.outcome && state.pilots[0].lives > 0) run.advanceTo(run.time + 200)
    expect([x, y, stripped, state.beaten]).toEqual([x, y, stripped, 0])
  }
})

describe('an attack', () => {
  function endOf(spoil: (started: ReturnType<typeof flight>) => void) {
    const started = flight({ mode: 'boss-rush' })
    const { run, state, events } = started
    Object.assign(state.pilots[0], { safeUntil: 6000 })
    run.advanceTo(6000)
    spoil(started)
    run.advanceTo(6200)
    Object.assign(state.pilots[0], SAFE)
    advanceUntil(run, () => events.some(({ type }) => type === 'attack-ended'))
    return [state.news?.type, state.news!.points > 0, state.boss?.attack, state.bullets.length]
  }

  test('earns its bonus if it is shot down cleanly', () => expect(endOf(() => {})).toEqual(['beaten', true, 1, 0]))
  test('earns none after a bomb', () =>
    expect(endOf(({ run }) => run.input(6000, 'bomb'))).toEqual(['missed', false, 1, 0]))
  test('earns none after a hit', () =>
    expect(endOf(({ state }) => addBullet(state, state.pilots[0].x, state.pilots[0].y))).toEqual([
      'missed',
      false,
      1,
      0,
    ]))
  test('ends when its time is up', () =>
    expect(endOf(({ state }) => (state.pilots[0].x = 0))).toEqual(['time-up', false, 1, 0]))
})

test('a bomb that is over before an attack begins does not cost its bonus', () => {
  const { run, state } = flight({ mode: 'boss-rush' })
  run.input(3100, 'bomb')
  run.advanceTo(5500)
  expect([state.pilots[0].bombs, state.boss!.clean]).toEqual([1, true])
})

test('practice is lost if the attack is only outlasted', () => {
  const { run, state } = practiceOf('broadside')
  Object.assign(state.pilots[0], SAFE, { x: 0 })
  run.advanceTo(60_000)
  expect([run.outcome, state.pilots[0].lives]).toEqual(['lost', 1])
})

test('a part that is shot off stops its guns, stays off, and its stump fires instead', () => {
  const { run, state, events } = flight({ mode: 'boss-rush' })
  Object.assign(state.pilots[0], SAFE, { x: 385, slowLocked: true })
  advanceUntil(run, () => events.some(({ type }) => type === 'part-destroyed'))
  const kindsFrom = { left: new Set(), right: new Set() }
  for (const end = run.time + 4000; run.time < end; run.advanceTo(run.time + 10))
    for (const { since, x, kind } of state.bullets)
      if (since === state.time && Math.abs(x - 240) > 100) kindsFrom[x < 240 ? 'left' : 'right'].add(kind)
  expect(kindsFrom).toEqual({ left: new Set(['heavy']), right: new Set(['pellet']) })
  state.boss!.health = 0
  run.advanceTo(run.time + 100)
  expect([state.boss!.attack, state.boss!.parts.length]).toEqual([1, 3])
})

test('a hull takes less damage while a generator stands', () => {
  const [shielded, bare] = [true, false].map((hasParts) => {
    const { run, state } = practiceOf('sunrise')
    Object.assign(state.pilots[0], SAFE, { slowLocked: true })
    run.advanceTo(10)
    if (!hasParts) state.boss!.parts = []
    const before = state.boss!.health
    run.advanceTo(5000)
    return before - state.boss!.health
  })
  expect(shielded / bare).toBeCloseTo(0.35)
})
