import type { Outcome, Rules, Values } from '#engine/rules/rules'
import { applySteering, steer } from '../rules/steering'
import { byTicks, isOver } from '../rules/ticks'
import { TICK_MS } from '../rules/tuning'
import { advanceActs } from './acts'
import { moveBeams } from './beams'
import { stepWorld } from './bodies'
import { fightBoss, isAttacking, steerBoss } from './boss-fight'
import { steerBullets } from './bullets'
import { explodeFuel } from './damage'
import { fireEnemyGuns, raiseShields, steerEnemies } from './enemies'
import { resolveHits } from './hits'
import { grantExtraLife } from './lives'
import { liftParachute, steerParachute } from './parachute'
import { collectPickups, rescueSurvivors, steerPickups } from './pickups'
import { isFlying, pilotOf, pilotsInTurn, steeringOf } from './pilots'
import { PLANES } from './planes'
import { keepChain } from './score'
import { isCoop, setupSchema, type Setup } from './setup'
import { start } from './start'
import type { Emit, GameEvent, Pilot, State } from './state'
import { spawnDue } from './waves'
import { dropBomb, fireWeapons, isSlow, resolveShots, runBomb, steerShots } from './weapons'

/** A dragged plane may go this many times its own speed, so that it stays under a finger. */
const DRAG_FACTOR = 4.5
/** The wind changes by this much at each tick. */
const WIND_CHANGE = 1

function steerPilot({ setup }: State, pilot: Pilot): void {
  const { speed, slowSpeed } = PLANES[pilot.kind]
  if (!isFlying(pilot) && isCoop(setup)) steerParachute(pilot)
  else steer(steeringOf(pilot), isSlow(pilot) ? slowSpeed : speed, DRAG_FACTOR * speed)
}

function steerAll(state: State): void {
  for (const pilot of state.pilots) steerPilot(state, pilot)
  steerEnemies(state)
  steerBoss(state)
  steerBullets(state)
  steerShots(state)
  steerPickups(state)
  state.wind += WIND_CHANGE * Math.sign(state.comingWind - state.wind)
}

/** Ends a chain whose time is up. A chain's time stands still while there is nothing to shoot. */
function runChain(state: State, pilot: Pilot): void {
  const { boss, acts, time } = state
  const hasTargets = boss ? isAttacking(boss, time) : acts[0]?.type === 'waves'
  if (!hasTargets) keepChain(state, pilot)
  if (time >= pilot.chainEndsAt) pilot.chain = 0
}

function tick(state: State, emit: Emit): void {
  state.time += TICK_MS
  const pilots = pilotsInTurn(state)
  steerAll(state)
  stepWorld(state)
  moveBeams(state, emit)
  raiseShields(state)
  if (!pilots.some(isFlying)) return

  resolveShots(state, emit)
  for (const pilot of pilots) runBomb(state, pilot, emit)
  explodeFuel(state, emit)
  for (const pilot of pilots) if (isFlying(pilot)) resolveHits(state, pilot, emit)
  if (!pilots.some(isFlying)) return

  collectPickups(state, emit)
  rescueSurvivors(state, emit)
  for (const pilot of pilots) {
    runChain(state, pilot)
    grantExtraLife(state, pilot, emit)
    if (!isFlying(pilot)) liftParachute(state, pilot, emit)
  }

  const bullets = state.bullets.length
  fireEnemyGuns(state)
  fightBoss(state, emit)
  if (state.bullets.length > bullets) emit({ type: 'volley' })
  if (state.acts[0]?.type !== 'tally' && !state.boss?.exit) fireWeapons(state, emit)
  advanceActs(state, emit)
  spawnDue(state)
}

function outcomeOf(state: State): Outcome | undefined {
  if (!isOver(state)) return undefined
  return state.pilots.some(isFlying) && (state.setup.mode !== 'practice' || state.beaten > 0) ? 'won' : 'lost'
}

function valuesOf(state: State, player: number): Values {
  const { setup, pilots, stage, round, beaten, time } = state
  const { score, lives, bombs, power, chain, rescued, revivals, firstOutAt } = pilotOf(state, player)
  const level = setup.mode === 'endless' ? Math.max(1, round) : stage
  const values = { score, lives, bombs, level, chain, power, beaten, rescued }
  if (!isCoop(setup)) return values
  const total = pilots.reduce((sum, pilot) => sum + pilot.score, 0)
  return { ...values, total, revivals, lasted: firstOutAt ?? time }
}

/** The four modes differ only in their acts, and co-op only in its setup. */
export const rulesOf = (mode: Setup['mode'], players: 1 | 2 = 1): Rules<Setup, State, GameEvent> => ({
  stateFormat: 2,
  setup: setupSchema(mode, players),
  start,
  playerCount: () => players,
  advance: byTicks(tick),
  apply(state, { player, action, args }, emit) {
    const pilot = pilotOf(state, player)
    if (action === 'bomb') return dropBomb(state, pilot, emit)
    if (action === 'focus') pilot.slowLocked = !pilot.slowLocked
    else if (action === '+slow' || action === '-slow') pilot.slowHeld = action === '+slow'
    else return applySteering(steeringOf(pilot), action, args)
    return true
  },
  outcome: outcomeOf,
  // Two players cooperate, so neither is the winner.
  ...(players === 2 && { winner: () => undefined }),
  digest: ({ pilots, enemies, bullets }) => [
    ...pilots.flatMap(({ score, lives }) => [score, lives]),
    bullets.length,
    [...pilots, ...enemies, ...bullets.slice(0, 20)].map(({ x, y }) => [x, y]),
  ],
  values: valuesOf,
})
