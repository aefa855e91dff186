import { signal } from '@preact/signals'
import { expect, test, vi } from 'vitest'
import { TAKEOVER } from '#engine/ranking'
import { range } from '#engine/rules/numbers'
import { coopFlight } from '../campaign/testing'
import { isAttackUnlocked, isStageUnlocked } from '../milestones'
import { campaignController } from './campaign-controller'

function control(mode: string, { stage = 3, start = 1, phase = 'playing', assists = [], milestones = {} } = {}) {
  const host = {
    milestones: () => milestones,
    reachMilestone: (name, value) => (milestones[name] = value),
    openRun: vi.fn(),
  }
  const run = {
    header: {},
    state: { stage, setup: { mode, difficulty: 1, plane: 2, start } },
    assists: new Set(assists),
  }
  const controller = campaignController({ run, host, phase: signal(phase) }, {})
  return {
    react: (event) => controller.react(event),
    nextStep: () => controller.nextStep(),
    milestones,
    openRun: host.openRun,
  }
}

const EVENTS = [
  { type: 'stage-begun' },
  { type: 'attack-begun', attack: 'scissors' },
  { type: 'stage-cleared', medals: ['noHit', 'destroyed'] },
]
const REACHED = { furthestStage: 3, 'attack.scissors': 1 }

test.each([
  ['campaign', [], { ...REACHED, 'medal.canyon.1.noHit': 1, 'medal.canyon.1.destroyed': 1 }],
  ['campaign', [TAKEOVER], REACHED],
  ['boss-rush', [], { 'attack.scissors': 1 }],
  ['endless', [], { 'attack.scissors': 1 }],
])('a run of %s with the assists %o keeps its milestones', (mode, assists, expected) => {
  const { react, milestones } = control(mode, { assists })
  for (const event of EVENTS) react(event)
  expect(milestones).toEqual(expected)
})

test('stages unlock in order, by either campaign, and attacks one by one', () => {
  const stages = (...known) => range(1, 6).filter((stage) => isStageUnlocked(stage, known)).length
  expect([stages(), stages(REACHED), stages({ reached: 4 }), stages(REACHED, { reached: 9 })]).toEqual([1, 3, 2, 5])
  expect(range(1, 32).filter((attack) => isAttackUnlocked(attack, [REACHED]))).toEqual([1, 12])
})

test('a lost campaign goes on from its stage, with the same plane and difficulty', () => {
  const { nextStep, openRun } = control('campaign', { phase: 'lost' })
  expect(nextStep().label).toBe('Continue from stage 3')
  nextStep().run()
  expect(openRun).toHaveBeenCalledWith({
    mode: 'campaign',
    options: { difficulty: 1, plane: 2, firstStage: 3 },
    once: true,
  })
  expect(control('campaign', { phase: 'lost', stage: 1 }).nextStep()).toBeUndefined()
  expect(control('campaign', { phase: 'won' }).nextStep()).toBeUndefined()
  expect(control('endless', { phase: 'lost' }).nextStep()).toBeUndefined()
})

test('a won practice leads to the next attack, if that has been reached', () => {
  const { nextStep, openRun } = control('practice', { phase: 'won', start: 11, milestones: REACHED })
  nextStep().run()
  expect(openRun).toHaveBeenCalledWith({ mode: 'practice', options: { attack: 12, difficulty: 1, plane: 2 } })
  expect(control('practice', { phase: 'lost', start: 11, milestones: REACHED }).nextStep()).toBeUndefined()
  expect(control('practice', { phase: 'won', start: 12, milestones: REACHED }).nextStep()).toBeUndefined()
})

test('two who have lost continue from their stage, with the same players and options', () => {
  const { run } = coopFlight({ start: 3 })
  const [players, options] = [[{ profile: 'a' }, {}], { difficulty: 1, firstStage: 1, 'shield.2': 4 }]
  Object.assign(run.header, { players, options })
  const host = { openRun: vi.fn() }
  campaignController({ run, host, phase: signal('lost') })
    .nextStep()
    .run()
  expect(host.openRun.mock.calls).toEqual([
    [{ mode: 'campaign', players, options: { ...options, firstStage: 3 }, once: true }],
  ])
})
