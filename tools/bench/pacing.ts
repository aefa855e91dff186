// This section has the autopilot fly Plane Fight's campaign with each plane on each difficulty. Nothing in it is timed.
import type { Run } from '#engine/session/run'
import { EXPERT, flyUntil, NEWCOMER, type Skill } from '../../src/renderer/games/shooter/bot/autopilot'
import { Pacing } from '../../src/renderer/games/shooter/bot/pacing'
import type { Difficulty } from '../../src/renderer/games/shooter/campaign/difficulty'
import { ATTACK_IDS, PLANE_IDS, STAGE_IDS } from '../../src/renderer/games/shooter/campaign/roster'
import type { SoloSetup } from '../../src/renderer/games/shooter/campaign/setup'
import type { GameEvent, State } from '../../src/renderer/games/shooter/campaign/state'
import { flightOf } from '../testing/bots'
import { median, type Reporter } from './support/measure'

interface FlownStage {
  readonly pacing: Pacing
  seconds: number
  hits: number
  cleared: boolean
}

const DIFFICULTIES = ['Cadet', 'Pilot', 'Ace']
const SAMPLE_MS = 50

async function fly(setup: SoloSetup, skill: Skill): Promise<{ stages: FlownStage[]; won: boolean }> {
  const run = (await flightOf(setup)) as Run<State, GameEvent>
  const stages: FlownStage[] = []
  while (!run.outcome) {
    flyUntil(run, run.time + SAMPLE_MS, skill)
    const { round, time, stageAt, pilots, acts } = run.state
    const stage = (stages[round - 1] ??= { pacing: new Pacing(), seconds: 0, hits: 0, cleared: false })
    stage.pacing.sample(run.state)
    Object.assign(stage, {
      seconds: (time - stageAt) / 1000,
      hits: pilots[0]!.tally.hits,
      cleared: acts[0]?.type === 'tally',
    })
  }
  return { stages, won: run.outcome === 'won' }
}

const span = (values: readonly number[]): string =>
  `${Math.min(...values).toFixed(0)} to ${Math.max(...values).toFixed(0)}`

async function reportDifficulty(difficulty: Difficulty, report: Reporter): Promise<void> {
  const name = DIFFICULTIES[difficulty]!
  const stages: FlownStage[] = []
  let beaten = 0
  for (const plane of PLANE_IDS.keys()) {
    stages.push(...(await fly({ mode: 'campaign', difficulty, plane, start: 1 }, EXPERT)).stages)
    for (const attack of ATTACK_IDS.keys())
      beaten += Number((await fly({ mode: 'practice', difficulty, plane, start: attack + 1 }, EXPERT)).won)
  }
  const bullets = ATTACK_IDS.map((attack) => median(stages.flatMap(({ pacing }) => pacing.bullets.get(attack) ?? [])))
  const cleared = stages.filter((stage) => stage.cleared).length
  report(
    `${name}, stages finished`,
    `${cleared} of ${PLANE_IDS.length * STAGE_IDS.length}, in ${span(stages.map(({ seconds }) => seconds))} s`,
  )
  report(
    `${name}, wave time with something to shoot or dodge`,
    `${span(stages.map(({ pacing }) => 100 * pacing.busyShare))}% a stage`,
  )
  report(`${name}, longest gap`, `${Math.max(...stages.map(({ pacing }) => pacing.longestGap))} ms`)
  report(`${name}, an attack's median of bullets`, `${span(bullets)}, and ${median(bullets)} for the middle attack`)
  report(`${name}, attacks beaten with no hit and no bomb`, `${beaten} of ${PLANE_IDS.length * ATTACK_IDS.length}`)

  const newcomer = await fly({ mode: 'campaign', difficulty, plane: 0, start: 1 }, NEWCOMER)
  const end = newcomer.won ? 'finishes' : `loses in stage ${newcomer.stages.length}`
  report(`${name}, the newcomer`, `${end}, with ${newcomer.stages.map(({ hits }) => hits).join(', ')} hits a stage`)
}

export default async function pacing(report: Reporter): Promise<void> {
  for (const difficulty of [0, 1, 2] as const) await reportDifficulty(difficulty, report)
}
