import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import type { Rules } from '../rules/rules'
import { DesyncError, replayOf } from '../runtime/replay-timeline'
import { recordingOf, reviewOf } from '../testing/review'
import { inputAt, newRun } from '../testing/runs'
import { Attempt } from './attempt'
import { betterRun } from './better-run'
import { excerptTimelines } from './excerpt'
import type { Claim, Judge } from './judge'
import { runPointOf, Recording } from './recording'
import { SAFE_MS } from './rescue'
import type { Rescue } from './review'
import { reviewRun } from './review-run'
import { isGoodRun } from './sentences'

// In this game a lamp burns a unit of fuel each millisecond. `fill` adds a second of fuel, until the lamp is cracked.
const lamp: Rules<unknown, { time: number; fuel: number; isCracked: boolean }> = {
  setup: v.unknown(),
  start: () => ({ time: 0, fuel: 6000, isCracked: false }),
  apply(state, { action }) {
    if (action === 'crack') state.isCracked = true
    if (action === 'fill' && !state.isCracked) state.fuel += 1000
    return action === 'crack' || action === 'fill'
  },
  advance(state, time) {
    const passed = Math.min(time - state.time, state.fuel)
    state.fuel -= passed
    return (state.time += passed)
  },
  outcome: ({ fuel }) => (fuel === 0 ? 'lost' : undefined),
  values: ({ fuel }) => ({ fuel }),
  digest: (state) => state,
}

function lostRun(crackAt?: number) {
  const run = newRun(lamp, {})
  if (crackAt) run.input(crackAt, 'crack')
  run.advanceTo(60_000)
  return run
}

const claimAt = (time: number, cost: number, line = [inputAt(time + 300, 'fill')]): Claim => ({
  kind: 'dry',
  cost,
  serious: true,
  time,
  from: { inputs: 0, time },
  line,
  detail: null,
})

function judgeOf(claims: Claim[], playOn?: Judge['playOn']): Judge {
  return {
    detail: v.null(),
    examine(recording, report) {
      for (const run of recording.play()) if (run.time % 250 === 0) report.turn(runPointOf(run))
      for (const claim of claims) report.mistake(claim)
    },
    trial(run) {
      const end = run.time + 1000
      return { isOver: () => run.time >= end, result: () => ({ score: run.valuesOf(1).fuel }) }
    },
    playOn:
      playOn ??
      ((run, time) => {
        while (!run.outcome && run.time < time) run.input(run.time + 400, 'fill')
        return run.outcome ? 'impossible' : 'done'
      }),
  }
}

describe('a claim', () => {
  const listed = (...claims: Claim[]) => reviewOf(judgeOf(claims), lostRun()).mistakes

  test('is listed with what each line led to', () => {
    const [{ played, better }] = listed(claimAt(1000, 1))
    expect([played.result.score, better.result.score, better.until]).toEqual([4000, 5000, 2000])
  })

  test.each([
    ['does no better', [inputAt(1300, 'crack')]],
    ['breaks the rules', [inputAt(1200, 'fill'), inputAt(1300, 'fly')]],
    ['is too fast for a person', Array.from({ length: 11 }, (_, index) => inputAt(1100 + 50 * index, 'fill'))],
  ])('is refused if its line %s', (_why, line) => {
    expect(listed(claimAt(1000, 1, line))).toEqual([])
  })

  test('gives way to three costlier ones, and to a costlier one about the same time', () => {
    const claims = [claimAt(0, 1), claimAt(500, 4), claimAt(1000, 2), claimAt(1500, 3), claimAt(1000, 5)]
    expect(listed(...claims).map(({ cost }) => cost)).toEqual([5, 4, 3])
  })
})

describe('a rescue', () => {
  test('finds the last turn from which the run can be saved, and plays on past its end', () => {
    const run = lostRun(3100)
    const judge = judgeOf([])
    const rescue = reviewOf(judge, run).rescue as Rescue
    expect(rescue).toMatchObject({ time: 3000, isLastChance: true, played: { until: 6000, result: { score: 0 } } })
    const saved = betterRun(judge, recordingOf(run), rescue)!
    expect(saved.outcome).toBeUndefined()
    expect(saved.time).toBeGreaterThanOrEqual(run.time + SAFE_MS)
  })

  test('gives the player a run-up, along which both lines follow what was played', () => {
    const run = newRun(lamp, {})
    run.input(2000, 'fill')
    run.input(4600, 'crack')
    run.advanceTo(60_000)
    const rescue = reviewOf(judgeOf([]), run).rescue as Rescue
    expect(rescue).toMatchObject({ time: 4500, from: { inputs: 0, time: 1500 } })
    expect(rescue.played.inputs).toEqual(run.log)
    expect(rescue.better.inputs[0]).toEqual(run.log[0])
    expect(betterRun(judgeOf([]), recordingOf(run), rescue)!.outcome).toBeUndefined()
  })

  test.each(['gave-up', 'done'] as const)('is unknown if the judge says “%s” without saving the run', (answer) => {
    expect(
      reviewOf(
        judgeOf([], () => answer),
        lostRun(),
      ).rescue,
    ).toBe('unknown')
  })
})

test('a run is not called good where a search gave up', () => {
  const judge = judgeOf([])
  const goodness = [false, true].map((givesUp) => {
    const examine: Judge['examine'] = (_recording, report) => {
      report.highlight({ kind: 'lit', time: 0, from: { inputs: 0, time: 0 }, until: 500, detail: null })
      if (givesUp) report.gaveUp(100)
    }
    return isGoodRun(reviewOf({ ...judge, examine }, newRun(lamp, {})))
  })
  expect(goodness).toEqual([true, false])
})

test('a replay that does not match its checksums is refused', () => {
  const changed = { ...replayOf(lostRun()), log: [inputAt(100, 'fill')] }
  expect(() => reviewRun(judgeOf([]), new Recording(lamp, changed))).toThrow(DesyncError)
})

test('an attempt is compared with both lines', () => {
  const twoFills = [inputAt(1300, 'fill'), inputAt(1600, 'fill')]
  const judge = judgeOf([claimAt(1000, 1, twoFills)])
  const [mistake] = reviewOf(judge, lostRun()).mistakes
  const verdicts = [0, 1, 2].map((count) => {
    const run = recordingOf(lostRun()).runAt(mistake.from)
    const attempt = new Attempt(run, mistake, judge, 1)
    for (const input of twoFills.slice(0, count)) run.apply(input)
    expect(attempt.check()).toBe(false)
    run.advanceTo(2000)
    attempt.check()
    return attempt.ended.value?.verdict
  })
  expect(verdicts).toEqual(['same', 'better', 'best'])
})

test('the two lines of a comparison keep in step, and each stops at its end', () => {
  const run = lostRun()
  const [{ played, better, snapshot }] = reviewOf(judgeOf([claimAt(1000, 1)]), run).mistakes
  const timelines = excerptTimelines(lamp, { header: run.header, log: [], time: 1000, snapshot }, [played, better])
  expect(timelines.map((timeline) => timeline.runAt(0).values.fuel)).toEqual([5000, 5000])
  expect(timelines.map((timeline) => timeline.runAt(timeline.length).values.fuel)).toEqual([4000, 5000])
})
