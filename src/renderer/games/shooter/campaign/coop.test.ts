import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { acceptsSetup } from '#engine/rules/setup'
import { anyOf, testDeterminism } from '#engine/testing/determinism'
import { EXPERT, flyUntil } from '../bot/autopilot'
import { rulesOf } from '.'
import { fireOnce } from './guns'
import { dropCargo } from './pickups'
import { EXTRA_LIFE_SCORES } from './roster'
import { addBullet, advanceUntil, coopFlight, flight, withSky, type Flight } from './testing'

const SAFE = { safeUntil: 1e9 }
const skyForTwo = (rows, pilots = [], own = []) => withSky(coopFlight({}, own), rows, pilots)
const both = ({ state }: Flight, name: string) => state.pilots.map((pilot) => pilot[name])

/** Puts a bullet on a player's plane for long enough to count, and takes it away. */
function hit({ run, state }: Flight, player: number) {
  addBullet(state, state.pilots[player - 1].x, state.pilots[player - 1].y)
  run.advanceTo(run.time + 200)
  state.bullets = []
}

describe('for two', () => {
  const own = fc.record({ plane: fc.nat(2), spareLives: fc.nat(6), shield: fc.nat(7) })
  testDeterminism({
    rules: rulesOf('endless', 2),
    setups: fc.record({
      mode: fc.constant('endless'),
      difficulty: fc.constantFrom(0, 1, 2),
      start: fc.constant(1),
      players: fc.tuple(own, own),
    }),
    inputs: anyOf(...'+left -left +right -right +up -up +down -down +slow -slow focus bomb'.split(' ')),
    runs: 2,
  })
})

test('the rules for one and for two refuse each other’s setups, and any that is out of range', () => {
  const [solo, coop] = [flight().state.setup, coopFlight().state.setup]
  const [own] = coop.players
  const wrong = [{ plane: 3 }, { spareLives: 7 }, { spareLives: -1 }, { shield: 8 }, { shield: 0.5 }]
  const lists = [[own], [own, own, own], ...wrong.map((changes) => [own, { ...own, ...changes }])]
  const setups = [coop, solo, { ...coop, start: 7 }, ...lists.map((players) => ({ ...coop, players }))]
  expect(setups.filter((setup) => acceptsSetup(rulesOf('campaign', 2), setup, ''))).toEqual([coop])
  expect(acceptsSetup(rulesOf('campaign'), coop, '')).toBe(false)
})

describe.each([1, 2])('player %i', (player) => {
  /** Lists something of this player's and something of the other's, by seat. */
  const seated = (own, other) => (player === 1 ? [own, other] : [other, own])

  test('has their own keys, bombs and hits, and events that name them', () => {
    const started = skyForTwo([], [{ chain: 40 }, { chain: 40 }])
    const { run, events } = started
    hit(started, player)
    run.input(run.time, 'bomb', [], player)
    run.input(run.time, '+up', [], player)
    run.advanceTo(run.time + 1000)
    expect(both(started, 'y').map(Math.round)).toEqual(seated(250, 580))
    expect(['lives', 'bombs', 'chain'].map((name) => both(started, name))).toEqual([
      seated(3, 4),
      seated(1, 2),
      seated(0, 40),
    ])
    expect(events.flatMap((event) => event.player ?? [])).toEqual([player, player, player])
  })

  test('is credited with their own kill, rescue and extra life', () => {
    const rows = [
      { at: 0, enemy: 'dart', path: 'hover' },
      { at: 3, survivor: true },
    ]
    const started = skyForTwo(rows, seated({ x: 240, y: 400, slowLocked: true }, { x: 0, slowLocked: true }))
    const { run, state } = started
    run.advanceTo(10_000)
    expect([both(started, 'chain'), both(started, 'rescued')]).toEqual([seated(1, 0), seated(1, 0)])
    expect(run.valuesOf(3 - player)).toMatchObject({ score: 0, total: run.valuesOf(player).score })
    state.pilots[player - 1].score = EXTRA_LIFE_SCORES[0]
    run.advanceTo(10_100)
    expect(both(started, 'lives')).toEqual(seated(5, 4))
  })

  test('draws aimed fire when nearer, and none when out', () => {
    const { state } = skyForTwo([], seated({ x: 140, y: 300 }, { x: 340, y: 600 }))
    const sides = [4, 0].map((lives) => {
      state.pilots[player - 1].lives = lives
      fireOnce(state, { bullet: 'orb', ways: 1, speed: 100, aimed: true }, { x: 240, y: 100 })
      return Math.sign(state.bullets.at(-1)!.vx)
    })
    expect(sides).toEqual([-1, 1])
  })

  test('catches only their own supply of a pair, and the stars that are nearer', () => {
    const started = skyForTwo([], seated({ x: 240, y: 200 }, { x: 20, y: 600 }))
    const { run, state } = started
    dropCargo(state, { x: 240, y: 200 }, 'power', () => {})
    run.advanceTo(1000)
    expect([both(started, 'power'), state.pickups.map((each) => each.player)]).toEqual([seated(2, 1), [3 - player]])
    state.pickups = [60, 200, 300].map((x) => ({ kind: 'star', x, y: 200, vx: 0, vy: 0, value: 0, player: 0 }))
    state.pilots[2 - player].y = 200
    run.advanceTo(2000)
    expect(both(started, 'score')).toEqual(seated(1200, 600))
  })

  test.each([
    ['a bomb', { bombs: 1, lives: 2 }, seated(1, 2)],
    ['a spare life', { bombs: 0, lives: 2 }, seated(1, 1)],
    ['nothing, and so stays out,', { bombs: 0, lives: 1 }, seated(0, 1)],
  ])('is brought back for %s by a partner who stays near', (_, partner, lives) => {
    const started = skyForTwo([], seated({ x: 100, lives: 1, bombs: 0 }, { x: 300, ...partner }))
    const { run, state } = started
    hit(started, player)
    run.advanceTo(4000)
    expect([run.outcome, state.shots.some((shot) => shot.player === player)]).toEqual([undefined, false])
    state.pilots[2 - player].x = 140
    run.advanceTo(5400)
    expect(run.valuesOf(player)).toMatchObject({ lives: 0, lasted: 170 })
    run.advanceTo(5600)
    expect([both(started, 'lives'), both(started, 'bombs')]).toEqual([lives, [0, 0]])
  })

  test('has a shield that takes one hit, and another once it has recharged', () => {
    const started = skyForTwo([], [], seated({ shield: 6, spareLives: 2 }, {}))
    const lives = [10, 2000, 5500].map((time) => {
      started.run.advanceTo(time)
      hit(started, player)
      return both(started, 'lives')
    })
    expect(lives).toEqual([seated(6, 4), seated(5, 4), seated(5, 4)])
  })
})

test('planes that are equally near draw aimed fire equally often', () => {
  const { state } = skyForTwo([])
  for (state.time = 0; state.time < 200_000; state.time += 1000)
    fireOnce(state, { bullet: 'orb', ways: 1, speed: 100, aimed: true }, { x: 240, y: 100 })
  expect(state.bullets.filter(({ vx }) => vx < 0).length / state.bullets.length).toBeCloseTo(0.5, 1)
})

test('a lost life clears only the bullets near that plane', () => {
  const { run, state } = skyForTwo([])
  const [, , far] = [160, 200, 360].map((x) => addBullet(state, x, 580))
  run.advanceTo(500)
  expect(state.bullets).toEqual([far])
})

test('one bullet can be a near miss for each', () => {
  const started = skyForTwo([], [{ x: 225 }, { x: 255 }])
  addBullet(started.state, 240, 580)
  started.run.advanceTo(500)
  expect(both(started, 'score')).toEqual([20, 20])
})

test('a parachute is steered slowly and cannot be hit, and the run is lost once both are out', () => {
  const started = skyForTwo([], [{ lives: 1 }, { lives: 1 }])
  const { run, state } = started
  hit(started, 1)
  run.input(4000, '+left')
  run.input(5000, '-left')
  hit(started, 1)
  expect([Math.round(state.pilots[0].x), both(started, 'lives'), state.endsAt]).toEqual([70, [0, 1], null])
  hit(started, 2)
  run.advanceTo(10_000)
  expect([run.outcome, run.winner]).toEqual(['lost', undefined])
})

test('both earn an attack’s bonus, and one who is out flies again in the next stage', () => {
  const started = coopFlight({ mode: 'boss-rush' })
  const { run, state } = started
  Object.assign(state.pilots[0], SAFE, { x: 0 })
  run.advanceTo(10)
  state.pilots[1].lives = 0
  advanceUntil(run, () => {
    if (state.boss) state.boss.health = 0
    return state.acts[0]?.type === 'tally'
  })
  expect([state.pilots[1].lives, state.pilots[1].score > 100_000]).toEqual([0, true])
  advanceUntil(run, () => state.stage === 2)
  expect(state.pilots[1].lives).toBe(1)
})

test('two planes wear a boss down about as fast as one, and so does one whose partner is out', () => {
  const damageBy = ({ run, state }: Flight, lives = [4, 4]) => {
    run.advanceTo(10)
    state.pilots.forEach((pilot, at) => Object.assign(pilot, SAFE, { x: 240, slowLocked: true, lives: lives[at] }))
    for (const pilot of state.pilots) if (pilot.lives === 0) pilot.x = 0
    run.advanceTo(6000)
    const before = state.boss!.health
    run.advanceTo(9000)
    return before - state.boss!.health
  }
  const solo = damageBy(flight({ mode: 'boss-rush' }))
  expect(damageBy(coopFlight({ mode: 'boss-rush' })) / solo).toBeCloseTo(1.05, 1)
  expect(damageBy(coopFlight({ mode: 'boss-rush' }), [0, 4]) / solo).toBeCloseTo(1, 1)
})

test('two autopilots finish a stage, share its kills, and earn no medals', { timeout: 60_000 }, () => {
  const { run, state, events } = coopFlight({ difficulty: 0 }, [{ plane: 0 }, { plane: 1 }])
  while (!run.outcome && state.acts[0]?.type !== 'tally') flyUntil(run, run.time + 1000, EXPERT, EXPERT)
  expect([run.outcome, Math.floor(run.time / 60_000)]).toEqual([undefined, 3])
  for (const { tally } of state.pilots) expect(tally.destroyed / state.tally.destroyed).toBeGreaterThan(0.3)
  expect(events.filter(({ type }) => type === 'stage-cleared')).toEqual([{ type: 'stage-cleared', medals: [] }])
})
