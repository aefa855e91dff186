import { seedRandom } from '#engine/rules/random'
import { FIELD } from '../rules/tuning'
import { emptyPilotTally, emptyTally, firstStageOf } from './acts'
import { dealStage } from './endless'
import { MIDDLE } from './field'
import { bombsPerLife, startingLives } from './lives'
import { loadoutOf } from './loadouts'
import { MAX_POWER } from './planes'
import { PLANE_IDS, SHIELD_SECONDS } from './roster'
import { isCoop, pilotSetups, type PilotSetup, type Setup } from './setup'
import type { Pilot, State } from './state'

/** Two planes start this far to either side of the middle. */
const ABREAST = 80

/** A campaign that starts at a later stage gets nearly the power that would have been picked up by then. */
function startingPower({ mode, start: firstStage }: Setup): number {
  if (mode === 'campaign') return firstStage === 1 ? 1 : 3
  return mode === 'endless' ? 2 : MAX_POWER
}

function startingX(setup: Setup, player: number): number {
  if (!isCoop(setup)) return MIDDLE
  return player === 1 ? MIDDLE - ABREAST : MIDDLE + ABREAST
}

function newPilot(setup: Setup, { plane, shield }: PilotSetup, player: number): Pilot {
  return {
    kind: PLANE_IDS[plane]!,
    x: startingX(setup, player),
    y: FIELD.height - 120,
    vx: 0,
    vy: 0,
    player,
    held: { up: false, right: false, down: false, left: false },
    pull: { x: 0, y: 0 },
    slowHeld: false,
    slowLocked: false,
    power: loadoutOf(setup).power ?? startingPower(setup),
    lives: startingLives(setup, player),
    bombs: setup.mode === 'practice' ? 0 : bombsPerLife(setup),
    bomb: null,
    shield: shield === 0 ? null : { rechargeMs: 1000 * SHIELD_SECONDS[shield - 1]!, readyAt: 0 },
    struckAt: null,
    safeUntil: 0,
    score: 0,
    extraLives: 0,
    chain: 0,
    chainEndsAt: 0,
    rescued: 0,
    revivals: 0,
    firstOutAt: null,
    lifted: 0,
    tally: emptyPilotTally(),
  }
}

export function start(setup: Setup, seed: string): State {
  const state: State = {
    setup,
    random: seedRandom(seed),
    time: 0,
    round: 0,
    stage: firstStageOf(setup),
    stageAt: 0,
    difficulty: setup.difficulty,
    acts: [],
    actAt: 0,
    actEndsAt: 0,
    pending: [],
    formations: [],
    busyAt: 0,
    nextId: 1,
    pilots: pilotSetups(setup).map((own, index) => newPilot(setup, own, index + 1)),
    enemies: [],
    boss: null,
    bullets: [],
    beams: [],
    shots: [],
    pickups: [],
    survivors: [],
    blasts: [],
    landmarks: [],
    wind: 0,
    comingWind: 0,
    beaten: 0,
    tally: emptyTally(),
    news: null,
    endsAt: null,
  }
  if (setup.mode === 'endless') state.stage = dealStage(state)
  return state
}
