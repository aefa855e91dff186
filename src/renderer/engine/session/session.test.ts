import { describe, expect, test } from 'vitest'
import { rules as blocks } from '../../games/blocks/rules'
import { rules as maze } from '../../games/maze/rules'
import { inputAt, newRun } from '../testing/runs'
import { Run } from './run'
import { COUNTDOWN_BEAT_MS, COUNTDOWN_FROM, Session } from './session'

const COUNTDOWN = COUNTDOWN_BEAT_MS * COUNTDOWN_FROM

describe('a real-time session', () => {
  function started() {
    const session = new Session(newRun(blocks, { mode: 'marathon', startLevel: 1 }), 0)
    expect(session.phase.value).toBe('ready')
    expect(session.input(10, 'drop')).toBe(false)
    session.start(1000)
    return session
  }

  test('counts no time before the start, in a pause or in the countdown', () => {
    const session = started()
    session.pause(1300)
    session.frame(5000)
    session.resume(9000)
    expect([session.phase.value, session.count.value]).toEqual(['countdown', 3])
    expect(session.input(9100, 'drop')).toBe(false)
    session.frame(9000 + COUNTDOWN - 1)
    expect(session.count.value).toBe(1)
    session.frame(9000 + COUNTDOWN)
    session.frame(9000 + COUNTDOWN + 50)
    expect([session.phase.value, session.run.time]).toEqual(['playing', 350])
  })

  test('lets go of every key in a pause', () => {
    const session = started()
    session.input(1010, '+left')
    session.input(1020, '+soft')
    session.pause(1030)
    expect(session.run.log.slice(2)).toEqual([inputAt(30, '-left'), inputAt(30, '-soft')])
  })

  test('opens a continued run paused, with the keys of a killed one let go', () => {
    const { header } = started().run
    const session = new Session(Run.restore(blocks, { header, log: [inputAt(10, '+left')], time: 40 }), 0)
    expect([session.phase.value, session.run.state.sides]).toEqual(['paused', []])
  })

  test('does not play on through a stall', () => {
    const session = started()
    session.frame(61_000)
    expect(session.run.time).toBe(500)
  })

  test('ignores a snapshot that has been tampered with', () => {
    const session = started()
    session.input(1010, 'drop')
    const { run } = session
    const snapshot = { ...run.snapshot(), state: JSON.stringify({ ...run.state, score: 1e6 }) }
    expect(Run.restore(blocks, { header: run.header, log: run.log, time: run.time, snapshot }).state).toEqual(run.state)
  })

  test('refuses a setup or a log that is not the game’s', () => {
    const { header } = started().run
    expect(() =>
      Run.restore(blocks, { header: { ...header, setup: { mode: 'marathon', startLevel: 99 } }, log: [], time: 0 }),
    ).toThrow('13')
    expect(() => Run.restore(blocks, { header, log: [inputAt(5, 'fly')], time: 9 })).toThrow('“fly” at 5 ms')
  })
})

describe('a puzzle’s session', () => {
  const opened = () => new Session(newRun(maze, { rows: ['S   F'] }), 0)

  test('has its time advance only at moves, by at most 30 s a gap', () => {
    const session = opened()
    session.frame(900)
    expect(session.run.time).toBe(0)
    session.input(2000, 'right')
    session.input(25_000, 'up')
    expect(session.run.time).toBe(2000)
    session.input(500_000, 'right')
    expect(session.run.time).toBe(32_000)
  })

  test('counts neither a pause nor the time spent on the result', () => {
    const session = opened()
    session.pause(100)
    expect(session.input(200, 'right')).toBe(false)
    session.resume(9000)
    for (const now of [9100, 9200, 9300, 9400]) session.input(now, 'right')
    expect([session.phase.value, session.run.time]).toEqual(['won', 500])
    session.input(20_000, 'undo')
    expect([session.phase.value, session.run.time]).toEqual(['playing', 500])
  })
})

test('at half speed, play time runs at half the wall clock’s, and the run says so', () => {
  const session = new Session(newRun(blocks, { mode: 'marathon', startLevel: 1 }), 0, () => 0.5)
  session.start(0)
  for (let now = 7; now <= 2100; now += 7) session.frame(now)
  expect([session.run.time, [...session.run.assists]]).toEqual([1050, ['slowed']])
})
