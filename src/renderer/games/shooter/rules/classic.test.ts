import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Session } from '#engine/session/session'
import { anyOf, testDeterminism } from '#engine/testing/determinism'
import { newRun } from '#engine/testing/runs'
import { rules } from './classic'
import { rollForSupply, spawnEnemy } from './spawning'
import type { Cargo, GameEvent, State } from './state'
import { ENEMIES, FIELD, levelAt, type EnemyKind } from './tuning'

function given(changes: Partial<State> = {}) {
  const run = newRun(rules, {})
  const state = Object.assign(run.state as State, changes)
  const events: GameEvent[] = []
  run.onEvent = (event) => events.push(event)
  const enemy = (kind: EnemyKind, x: number, y: number, vy = 0) =>
    state.enemies.push({ kind, x, y, vx: 0, vy, hitsLeft: ENEMIES[kind].hits, hitAt: null })
  const shot = (x: number, y: number) => state.shots.push({ kind: 'shot', x, y, vx: 0, vy: -720, double: false })
  const supply = (cargo: Cargo) => state.supplies.push({ ...state.player, kind: 'supply', cargo })
  /** Plays on, and removes whatever spawns meanwhile. */
  function wait(milliseconds: number) {
    for (const end = run.time + milliseconds; run.time < end && !run.outcome;) {
      run.advanceTo(run.time + 10)
      state.enemies = state.enemies.filter(({ y }) => y > 0)
      state.supplies = state.supplies.filter(({ y }) => y > 0)
    }
  }
  const count = (type: GameEvent['type']) => events.filter((event) => event.type === type).length
  return { run, state, enemy, shot, supply, wait, count, press: (action: string) => run.input(run.time, action) }
}

testDeterminism({
  rules,
  setups: fc.constant({}),
  inputs: fc.oneof(
    anyOf('+left', '-left', '+right', '-right', '+up', '-up', '+down', '-down', 'bomb'),
    fc.tuple(fc.constant('drag'), fc.integer({ min: -200, max: 200 }), fc.integer({ min: -200, max: 200 })),
  ),
})

describe('the tuning values', () => {
  test('a run starts centred, two thirds down, with 5 lives and no bombs', () => {
    const { run, state } = given()
    expect(state.player).toMatchObject({ x: 240, y: 467 })
    expect(run.values).toMatchObject({ lives: 5, bombs: 0, score: 0, level: 1 })
  })

  test('the gun fires every 250 ms, and an enemy arrives every 500', () => {
    const { run, state, count } = given()
    state.player.x = 0
    run.advanceTo(1000)
    expect([count('fired'), state.enemies.length]).toEqual([4, 2])
  })

  test.each([
    ['small', 1, 100],
    ['medium', 3, 300],
    ['large', 8, 1000],
  ] as const)('%s takes %i hits for %i points', (kind, hits, points) => {
    const { state, enemy, wait, count } = given()
    enemy(kind, 240, 150)
    wait(3000)
    expect([count('enemy-hit') + count('enemy-destroyed'), state.score]).toEqual([hits, points])
  })

  test('levels begin at their scores', () => {
    expect([0, 999, 1000, 4999, 5000, 20_000, 49_999, 50_000, 1e7].map(levelAt)).toEqual([1, 1, 2, 2, 3, 4, 4, 5, 5])
  })

  test.each([
    [0, 10, [80, 20, 0], 30, 10],
    [1000, 15, [60, 40, 0], 50, 10],
    [5000, 20, [60, 38, 2], 50, 10],
    [20_000, 25, [50, 45, 5], 60, 15],
    [50_000, 30, [40, 50, 10], 60, 20],
  ])('spawns at a score of %i', (score, max, kinds, fast, cargo) => {
    const { state } = given({ score })
    for (let tries = 0; tries < 50; tries++) spawnEnemy(state, () => {})
    expect(state.enemies).toHaveLength(max)

    const ROLLS = 40_000
    const arrived = Array.from({ length: ROLLS }, () => {
      state.enemies = []
      spawnEnemy(state, () => {})
      rollForSupply(state, () => {})
      return state.enemies[0]
    })
    const smalls = arrived.filter(({ kind }) => kind === 'small')
    const percents = [
      ...Object.keys(ENEMIES).map((name) => arrived.filter(({ kind }) => kind === name).length / ROLLS),
      smalls.filter(({ vy }) => vy === ENEMIES.small.fast).length / smalls.length,
      ...['doubleShot', 'bomb'].map((name) => state.supplies.filter((supply) => supply.cargo === name).length / ROLLS),
    ]
    ;[...kinds, fast, cargo, cargo].forEach((wanted, at) =>
      expect(Math.abs(100 * percents[at] - wanted)).toBeLessThan(1.2),
    )
  })

  test('the double shot has two barrels for 20 s, and another supply restarts the time', () => {
    const { run, state, supply, wait } = given()
    supply('doubleShot')
    wait(250)
    expect(state.shots.map(({ x, double }) => [x, double])).toEqual([
      [215, true],
      [265, true],
    ])
    wait(9750)
    supply('doubleShot')
    wait(10)
    expect(run.values.doubleShot).toBe(20_000)
    wait(20_240)
    expect([run.values.doubleShot, state.shots.at(-1)?.double]).toEqual([0, false])
  })

  test('bombs: five at most, 2 s apart, every enemy destroyed for no points', () => {
    const { state, enemy, supply, wait, press } = given({ bombs: 5 })
    supply('bomb')
    enemy('large', 110, 120)
    enemy('small', 400, 50)
    wait(10)
    press('bomb')
    expect([state.bombs, state.enemies, state.score]).toEqual([4, [], 0])
    wait(1990)
    expect(press('bomb')).toBe(false)
    wait(10)
    expect(press('bomb')).toBe(true)
    expect(given().press('bomb')).toBe(false)
  })
})

describe('faults of other versions', () => {
  test('no timer runs during a pause, and none survives into the next run', () => {
    const { run, state, supply, wait } = given()
    supply('doubleShot')
    wait(300)
    const before = structuredClone(state)
    const session = new Session(run, 0)
    session.frame(60_000)
    expect(state).toEqual(before)
    expect(given().run.values).toMatchObject({ doubleShot: 0, time: 0 })
  })

  test('two bullets in one tick score one kill', () => {
    const { state, enemy, shot, wait } = given()
    enemy('small', 100, 100)
    shot(95, 110)
    shot(105, 110)
    wait(10)
    expect([state.score, state.shots.length]).toEqual([100, 1])
  })

  test('a plane wholly inside the large enemy is hit, and an enemy in the corner of its box is not', () => {
    const inside = given()
    inside.enemy('large', 240, 467)
    inside.wait(10)
    expect([inside.state.lives, inside.state.enemies, inside.state.score]).toEqual([4, [], 0])
    const beside = given()
    beside.enemy('small', 290, 425)
    beside.wait(10)
    expect(beside.state.lives).toBe(5)
  })

  test('no bullet passes through a target, even at a wing tip', () => {
    fc.assert(
      fc.property(fc.integer({ min: -30, max: 30 }), fc.integer({ min: 200, max: 300 }), (offset, y) => {
        const { state, enemy, shot, wait } = given()
        enemy('small', 100, 50, ENEMIES.small.fast)
        shot(100 + offset, y)
        wait(400)
        expect(state.score).toBe(100)
      }),
    )
  })

  test('one crash costs one life, and the invulnerability then ends', () => {
    const { state, enemy, wait } = given()
    for (let each = 0; each < 3; each++) enemy('small', 240, 500)
    wait(1900)
    expect(state.lives).toBe(4)
    wait(200)
    expect(state.lives).toBe(3)
  })

  test('a destroyed plane does not fire, score, collect or bomb, and its explosion plays out first', () => {
    const { run, state, enemy, shot, supply, wait, count, press } = given({ lives: 1, bombs: 1 })
    enemy('small', 240, 467)
    enemy('small', 100, 100)
    shot(100, 300)
    supply('bomb')
    wait(1000)
    expect([press('bomb'), count('fired'), state.score, state.bombs, run.outcome]).toEqual([false, 0, 0, 1, undefined])
    wait(1000)
    expect([run.outcome, run.time]).toEqual(['lost', 1410])
  })

  test('diagonal flight is no faster than straight', () => {
    const { state, wait, press } = given()
    press('+up')
    press('+right')
    wait(500)
    const [dx, dy] = [state.player.x - 240, state.player.y - 467]
    expect(Math.sqrt(dx * dx + dy * dy)).toBeCloseTo(210)
  })

  test.each([
    ['left', 'up', 0, 44],
    ['right', 'down', FIELD.width, 656],
  ])('the nose stops at the %s and %s edges', (across, along, x, y) => {
    const { state, wait, press } = given()
    press(`+${across}`)
    press(`+${along}`)
    wait(3000)
    expect([state.player.x, state.player.y]).toEqual([x, y])
  })
})

test('the plane follows a drag by the same distance, and comes away from an edge at once', () => {
  const { run, state, wait } = given()
  run.input(0, 'drag', [-90, 120])
  wait(100)
  expect([state.player.x, state.player.y].map(Math.round)).toEqual([150, 587])
  run.input(run.time, 'drag', [-900, 0])
  wait(100)
  run.input(run.time, 'drag', [15, 0])
  wait(10)
  expect(state.player.x).toBeCloseTo(15)
})
