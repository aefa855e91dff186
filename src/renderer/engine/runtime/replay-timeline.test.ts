import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { inputsOf } from '#shared/stored/input-columns'
import { readReplay, REPLAY_LIMITS, writeReplay } from '#shared/stored/replay'
import { playOut } from '../../games/blocks/bot/match'
import { STRENGTHS } from '../../games/blocks/bot/strengths'
import { rules } from '../../games/blocks/rules'
import { probes } from '../../games/blocks/rules/probes'
import { Run } from '../session/run'
import { newRun } from '../testing/runs'
import { DesyncError, ReplayTimeline, replayOf } from './replay-timeline'

const run = newRun(rules, { mode: 'ultra' })
playOut(run, [STRENGTHS[2]], () => false)
const replay = replayOf(run)
const bytes = writeReplay(replay)

test('a replay reads back whole, and playing it gives the run’s result', () => {
  const read = readReplay(bytes)
  expect({ ...read, log: inputsOf(read.log) }).toEqual(replay)
  expect(new ReplayTimeline(rules, read).verify()).toMatchObject({ outcome: 'won', values: run.values })
})

test('a seek to anywhere gives the run as it stood then', () => {
  const read = readReplay(bytes)
  const { index } = new ReplayTimeline(rules, read).verify(probes)
  expect(index.keyframes.length).toBeGreaterThan(10)
  const timeline = new ReplayTimeline(rules, read, index)
  fc.assert(
    fc.property(fc.nat(run.time), (time) => {
      const plain = Run.restore(rules, { header: run.header, log: run.log.filter((input) => input.time <= time), time })
      const sought = timeline.runAt(time)
      expect([sought.state, sought.checks]).toEqual([plain.state, plain.checks])
    }),
    { numRuns: 25 },
  )
})

test('a changed input is named within five seconds', () => {
  const at = replay.log.findIndex(({ time, action }) => time > 61_000 && action === 'cw')
  const log = replay.log.with(at, { ...replay.log[at], action: 'ccw' })
  let desync
  try {
    new ReplayTimeline(rules, readReplay(writeReplay({ ...replay, log }))).verify()
  } catch (error) {
    desync = error
  }
  expect(desync).toBeInstanceOf(DesyncError)
  expect(desync.time).toBeGreaterThanOrEqual(log[at].time)
  expect(desync.time).toBeLessThanOrEqual(log[at].time + 5000)
})

test('a file that is cut short, newer or a bomb is told apart', () => {
  const newer = gzipSync(Buffer.from('{"format":"quarterless-replay","version":99}'))
  const bomb = gzipSync(new Uint8Array(REPLAY_LIMITS.bytes + 1), { level: 1 })
  expect([bytes.subarray(0, 300), newer, bomb].map(readReplay)).toEqual(['damaged', 'newer', 'too-large'])
})
