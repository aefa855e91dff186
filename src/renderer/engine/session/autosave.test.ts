import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Autosave } from './autosave'

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }))
afterEach(() => void (vi.useRealTimers(), vi.restoreAllMocks()))

/** Plays a stand-in for a run in frames of 250 ms, between which no timer ever gets a turn. */
function playWithoutTimers(milliseconds: number, stateBytes: (time: number) => number) {
  const run = { realTime: true, time: 0, log: [], snapshots: [], header: {} }
  run.snapshot = () => ({ time: run.time, state: { length: stateBytes(run.time) }, checks: [] })
  vi.spyOn(performance, 'now').mockImplementation(() => run.time)
  const saves = []
  const autosave = new Autosave(run, ({ time, snapshot }) => saves.push({ time, snapshotTime: snapshot?.time ?? 0 }))
  for (; run.time <= milliseconds; run.time += 250) autosave.changed()
  return saves
}

test('frames that starve the timer still save more than once a second', () => {
  const times = playWithoutTimers(3500, () => 1000).map(({ time }) => time)
  expect(times).toEqual([500, 1250, 2000, 2750, 3500])
})

test('a move in a puzzle is saved without waiting for a timer', () => {
  const run = { realTime: false, time: 0, log: [], snapshots: [], header: {} }
  const savedMoves = []
  const autosave = new Autosave(run, ({ log }) => savedMoves.push(log.length))
  for (const move of ['left', 'right']) {
    run.log.push(move)
    autosave.changed()
  }
  expect(savedMoves).toEqual([1, 2])
})

test('a state that grows for four hours never stops being snapshotted', () => {
  const saves = playWithoutTimers(4 * 3_600_000, (time) => 2000 + time / 200)
  expect(Math.max(...saves.map(({ time, snapshotTime }) => time - snapshotTime))).toBeLessThan(180_000)
})
