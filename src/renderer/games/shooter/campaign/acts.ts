import { chance } from '#engine/rules/random'
import { TICK_MS } from '../rules/tuning'
import { spawnBoss } from './boss-fight'
import { dealPassages, dealStage, dealAddedWaves, endlessDifficulty } from './endless'
import { isInSight } from './enemies'
import { MIDDLE } from './field'
import { restoreLives } from './lives'
import { cancelBullets, dropSupply } from './pickups'
import { isFlying, pilotsInTurn } from './pilots'
import { ATTACK_IDS, ATTACKS_OF, bossOfAttack, stageOfBoss } from './roster'
import { medalsOf, stageBonus } from './score'
import type { Setup } from './setup'
import { STAGES } from './stages'
import type { Act, Emit, PilotTally, State, Tally } from './state'
import { schedule } from './waves'

const WARNING_MS = 3000
/** Practice ends this long after its boss has gone. */
const PRACTICE_END_MS = 800
const TALLY_MS = { campaign: 6500, endless: 4000, 'boss-rush': 4000, practice: 0 }
/** An extra wave is sent once there has been nothing to shoot for this long. */
const IDLE_MS = 400
/** An extra wave has this long to come into sight before another may be sent. */
const EXTRAS_ARRIVAL_MS = 700
/** No extra wave is sent this close to a boss. */
const NO_EXTRAS_BEFORE_BOSS_MS = 1500

export const emptyTally = (): Tally => ({
  enemies: 0,
  destroyed: 0,
  survivors: 0,
  rescued: 0,
  attacks: 0,
  beaten: 0,
})

export const emptyPilotTally = (): PilotTally => ({ destroyed: 0, grazes: 0, hits: 0, longestChain: 0, bonus: 0 })

export function firstStageOf({ mode, start }: Setup): number {
  if (mode === 'practice') return stageOfBoss(bossOfAttack(ATTACK_IDS[start - 1]!))
  return mode === 'campaign' ? start : 1
}

export const isLastStage = ({ setup, stage }: Readonly<State>): boolean =>
  setup.mode !== 'endless' && stage === STAGES.length

function actsOf(state: State): Act[] {
  const { mode, start } = state.setup
  if (mode === 'practice') return [{ type: 'boss', boss: bossOfAttack(ATTACK_IDS[start - 1]!) }]
  const { passages, midBoss, boss } = STAGES[state.stage - 1]!
  const finale: Act[] = [{ type: 'warning', boss }, { type: 'boss', boss }, { type: 'tally' }]
  if (mode === 'boss-rush') return finale
  if (mode === 'endless') return [{ type: 'waves', passages: dealPassages(state) }, ...finale]
  const all = [...passages.keys()]
  const half = passages.length / 2
  return [
    { type: 'waves', passages: all.slice(0, half) },
    { type: 'boss', boss: midBoss },
    { type: 'waves', passages: all.slice(half) },
    ...finale,
  ]
}

/** Queues passages one after another, and returns how long they last. */
function schedulePassages(state: State, passages: readonly number[]): number {
  const isEndless = state.setup.mode === 'endless'
  let length = 0
  for (const index of passages) {
    const { seconds, rows } = STAGES[state.stage - 1]!.passages[index]!
    const addedWaves = isEndless ? dealAddedWaves(state, seconds) : []
    schedule(state, [...rows, ...addedWaves], state.time + length, isEndless && chance(state.random, 50) ? -1 : 1)
    length += 1000 * seconds
  }
  return length
}

function beginTally(state: State, emit: Emit): void {
  for (const enemy of state.enemies) enemy.health = 0
  cancelBullets(state, state.bullets, state.pilots, emit)
  const isLast = isLastStage(state)
  for (const pilot of state.pilots) {
    pilot.tally.bonus = stageBonus(state, pilot, isLast)
    pilot.score += pilot.tally.bonus
    if (!isLast && state.setup.mode !== 'campaign') dropSupply(state, pilot, { x: pilot.x, y: 100 }, 'bomb', emit)
  }
  if (isLast) state.endsAt = state.actEndsAt - TICK_MS
  emit({ type: 'stage-cleared', medals: medalsOf(state) })
}

function beginAct(state: State, act: Act, emit: Emit): void {
  const { setup, time } = state
  state.actAt = state.busyAt = state.actEndsAt = time
  state.comingWind = 0
  if (act.type === 'waves') {
    state.actEndsAt += schedulePassages(state, act.passages)
  } else if (act.type === 'tally') {
    state.actEndsAt += TALLY_MS[setup.mode]
    beginTally(state, emit)
  } else if (act.type === 'warning') {
    state.actEndsAt += WARNING_MS
    emit({ type: 'warning' })
  } else {
    const attacks: readonly string[] = ATTACKS_OF[act.boss]
    spawnBoss(state, act.boss, setup.mode === 'practice' ? attacks.indexOf(ATTACK_IDS[setup.start - 1]!) : 0, emit)
  }
}

function beginStage(state: State, emit: Emit): void {
  const { setup } = state
  state.round++
  if (state.round > 1) state.stage = setup.mode === 'endless' ? dealStage(state) : state.stage + 1
  if (setup.mode === 'endless') state.difficulty = endlessDifficulty(state)
  restoreLives(state, emit)
  for (const pilot of state.pilots) Object.assign(pilot, { chain: 0, tally: emptyPilotTally() })
  Object.assign(state, { stageAt: state.time, tally: emptyTally(), landmarks: [], survivors: [] })
  state.acts = actsOf(state)
  emit({ type: 'stage-begun' })
}

/** Sends an extra wave to a player who has emptied the sky. */
function sendExtras(state: State): void {
  const { time, enemies } = state
  if (enemies.some((enemy) => isInSight(enemy, time))) state.busyAt = time
  if (time - state.busyAt < IDLE_MS || state.actEndsAt - time < NO_EXTRAS_BEFORE_BOSS_MS) return
  const { extras } = STAGES[state.stage - 1]!
  const turn = state.tally.enemies
  const { x } = pilotsInTurn(state).find(isFlying)!
  schedule(state, [extras[turn % extras.length]!], time, x < MIDDLE ? 1 : -1)
  state.busyAt = time + EXTRAS_ARRIVAL_MS
}

/** Moves the run on through its acts and its stages. */
export function advanceActs(state: State, emit: Emit): void {
  if (state.acts[0]?.type === 'waves') sendExtras(state)
  if (state.boss || state.time < state.actEndsAt || state.endsAt !== null) return
  state.acts.shift()
  if (state.acts.length === 0 && state.round > 0 && state.setup.mode === 'practice') {
    state.endsAt = state.time + PRACTICE_END_MS
    return
  }
  if (state.acts.length === 0) beginStage(state, emit)
  beginAct(state, state.acts[0]!, emit)
}
