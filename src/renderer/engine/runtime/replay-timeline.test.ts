import fc from 'fast-check'
import { gzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { readReplay, writeReplay } from '#shared/stored/replay'
import { playOut } from '../../games/blocks/bot/match'
import { STRENGTHS } from '../../games/blocks/bot/strengths'
import { rules } from '../../games/blocks/rules'
import { Run } from '../session/run'
import { newRun } from '../testing/runs'
import { DesyncError, runToEnd, ReplayTimeline, replayOf } from './replay-timeline'

const run = newRun(rules, { mode: 'ultra' })
playOut(run, [STRENGTHS[2]], () => false)
const replay = replayOf(run)
const bytes = writeReplay(replay)

test('a replay reads back whole, and playing it gives the run’s result', () => {
  expect(readReplay(bytes)).toEqual(replay)
  expect(runToEnd(new ReplayTimeline(rules, replay).verify())).toEqual({ outcome: 'won', values: run.values })
})

test('a seek to anywhere gives the run as it stood then', () => {
  const timeline = new ReplayTimeline(rules, replay)
  runToEnd(timeline.verify())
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
    runToEnd(new ReplayTimeline(rules, { ...replay, log }).verify())
  } catch (error) {
    desync = error
  }
  expect(desync).toBeInstanceOf(DesyncError)
  expect(desync.time).toBeGreaterThanOrEqual(log[at].time)
  expect(desync.time).toBeLessThanOrEqual(log[at].time + 5000)
})

test('a file that is cut short, newer or a bomb is told apart', () => {
  const newer = gzipSync(Buffer.from('{"format":"quarterless-replay","version":99}'))
  expect([bytes.subarray(0, 300), newer, gzipSync(new Uint8Array(4e7), { level: 1 })].map(readReplay)).toEqual([
    'damaged',
    'newer',
    'too-large',
  ])
})
