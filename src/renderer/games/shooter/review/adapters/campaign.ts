import { distance } from '#engine/rules/angles'
import type { Point } from '#engine/rules/grid'
import { playerDrawing } from '../../art/players'
import { goalOf } from '../../bot/autopilot'
import { aircraftAt, aircraftOf, forecast } from '../../bot/forecast'
import { BEAM_RADIUS, nearestOnBeam } from '../../campaign/beams'
import { HIT_RADIUS } from '../../campaign/bodies'
import { BOSSES } from '../../campaign/bosses'
import { ENEMIES } from '../../campaign/enemy-specs'
import { BULLET_RADII } from '../../campaign/patterns'
import { isFlying, pilotOf, nearestPilotTo } from '../../campaign/pilots'
import { MAX_POWER, PLANES } from '../../campaign/planes'
import { multiplierOf } from '../../campaign/score'
import { isCoop } from '../../campaign/setup'
import type { Beam, Boss, Bullet, Enemy, Pickup, Pilot, State } from '../../campaign/state'
import { MAX_BOMBS, TICK_MS } from '../../rules/tuning'
import { drawingOf, facing, APPEARANCES, rotationOf } from '../../view/campaign/appearances'
import type { Figure } from '../detail'
import { circleAt, courseOf, figureOf, roomFrom, TICK_SECONDS, type Adapter, type Supply, type Threat } from './adapter'

const bulletFigure = (bullet: Bullet): Figure =>
  figureOf(`${bullet.kind}-${bullet.colour}`, bullet, bullet.kind === 'needle' ? courseOf(bullet) : 0)

const enemyFigure = (enemy: Enemy, state: Readonly<State>): Figure =>
  figureOf(drawingOf(enemy.kind), enemy, rotationOf(enemy, { state, time: state.time }))

const enemyFigures = (enemy: Enemy, state: Readonly<State>): Figure[] => [
  enemyFigure(enemy, state),
  ...(APPEARANCES[enemy.kind]?.turret
    ? [figureOf(`${enemy.kind}-turret`, enemy, facing(enemy, nearestPilotTo(state, enemy)))]
    : []),
]

const bossFigures = (boss: Boss): Figure[] => [
  figureOf(boss.kind, boss),
  ...boss.parts.map((part) => ({
    ...figureOf(`${boss.kind}-${part.kind}`, part),
    isMirrored: BOSSES[boss.kind].slots[part.slot]!.x < 0,
  })),
]

function beamFigure({ x, y, reach, armedAt }: Beam, time: number): Figure {
  const middle = { x: x + reach.x / 2, y: y + reach.y / 2 }
  const figure = figureOf(time < armedAt ? 'beam-warning' : 'beam', middle, Math.atan2(-reach.x, reach.y))
  return { ...figure, length: Math.round(Math.hypot(reach.x, reach.y)) }
}

const pickupFigure = (pickup: Pickup): Figure => figureOf(`supply-${pickup.kind}`, pickup)

function pilotFigure({ setup }: Readonly<State>, pilot: Pilot): Figure {
  if (!isCoop(setup)) return figureOf(pilot.kind, pilot)
  return figureOf(playerDrawing(isFlying(pilot) ? pilot.kind : 'parachute', pilot.player), pilot)
}

function aircraftThreats(state: Readonly<State>, at: Point): Threat[] {
  return aircraftOf(state).map(([mover, shape]) => {
    // The forecast gives aircraft more room than they take.
    const hazard = { ...aircraftAt(mover, shape, TICK_SECONDS), radius: typeof shape === 'number' ? shape : 0 }
    const enemy = state.enemies.find((each) => each === mover)
    const room = roomFrom(hazard, at)
    if (!enemy) return { cause: 'boss', figure: figureOf(state.boss!.kind, state.boss!), room }
    return { cause: enemy.kind === 'mine' ? 'mine' : 'aircraft', mover, figure: enemyFigure(enemy, state), room }
  })
}

export const campaign: Adapter<State> = {
  plane(state, player) {
    const { x, y, lives, bombs, score, chain, held, slowHeld, slowLocked, kind } = pilotOf(state, player)
    const { speed, slowSpeed } = PLANES[kind]
    return { x, y, lives, bombs, score, chain, held, slowHeld, slowLocked, speed, slowSpeed }
  },
  supplies(state, player) {
    const { bombs, power } = pilotOf(state, player)
    const isOfUse = { life: true, bomb: bombs < MAX_BOMBS, power: power < MAX_POWER }
    const supplies: Supply[] = []
    for (const mover of state.pickups)
      if (mover.kind !== 'star' && mover.player === player && isOfUse[mover.kind])
        supplies.push({ mover, cargo: mover.kind, figure: pickupFigure(mover) })
    return supplies
  },
  threats: (state, at) => [
    ...aircraftThreats(state, at),
    ...state.bullets.map((mover): Threat => ({
      cause: mover.colour === 'orange' ? 'aimed' : mover.colour,
      mover,
      figure: bulletFigure(mover),
      room: roomFrom(circleAt(mover, BULLET_RADII[mover.kind], TICK_SECONDS), at),
    })),
    ...state.beams
      .filter(({ armedAt }) => state.time + TICK_MS >= armedAt)
      .map((beam): Threat => ({
        cause: 'beam',
        figure: beamFigure(beam, beam.armedAt),
        room: distance(at, nearestOnBeam(beam, at)) - BEAM_RADIUS - HIT_RADIUS,
      })),
  ],
  forecast: (state, player) => forecast(state, pilotOf(state, player)),
  goal: (state, player) => goalOf(state, pilotOf(state, player)),
  multiplier: multiplierOf,
  figures(state, player) {
    const { enemies, boss, pickups, pilots, beams, bullets, time } = state
    const enemiesAt = (isOnGround: boolean): Figure[] =>
      enemies
        .filter(({ kind, health }) => health > 0 && Boolean(ENEMIES[kind].on) === isOnGround)
        .flatMap((enemy) => enemyFigures(enemy, state))
    return [
      ...enemiesAt(true),
      ...(boss ? bossFigures(boss) : []),
      ...enemiesAt(false),
      ...pickups.filter(({ kind }) => kind !== 'star').map(pickupFigure),
      ...pilots.filter((pilot) => pilot.player !== player).map((pilot) => pilotFigure(state, pilot)),
      ...beams.map((beam) => beamFigure(beam, time)),
      ...bullets.map(bulletFigure),
    ]
  },
  shots: ({ shots }) => shots.map((shot) => figureOf(`shot-${shot.kind}`, shot, courseOf(shot) + Math.PI)),
  planeFigure: (state, player) => pilotFigure(state, pilotOf(state, player)),
}
